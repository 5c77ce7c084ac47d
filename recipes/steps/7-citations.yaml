academic-prose:
  about: GUM's academic and textbook texts, against which the citation lexicon is counted
  needs: [gum]
  run: |
    mkdir -p $WORK/prose
    find $CORPORA/discourse/en-gum -regex ".*GUM_\(academic\|textbook\)_.*conllu" -exec cp -t $WORK/prose {} +

citations:
  about: The citation models, from all 40 topics
  needs: [scisumm, wordnet, academic-prose]
  models: [en/citations]
  run: |
    veinsum train citations $CORPORA/{train-2016,dev-2016,train-2018-extra,test-2016} -o $RESOURCES/en/citations \
      --prose $WORK/prose --wordnet /usr/share/wordnet

figures-citations:
  about: Cited spans, facets and summaries on CL-SciSumm's 2016 test set, by models that have not seen it
  needs: [scisumm, wordnet, academic-prose]
  run: |
    veinsum train citations $CORPORA/{train-2016,dev-2016,train-2018-extra} -o $WORK/citations \
      --prose $WORK/prose --wordnet /usr/share/wordnet
    for pipeline in citations rali; do
      echo $pipeline
      veinsum evaluate citations $CORPORA/test-2016 --protocol 2016 --set models=$WORK/citations -p $pipeline
    done
