discourse-fast:
  about: The network of trees and relations that needs no encoder
  needs: [gum, pcc-trees, syntax-without-gum, anaphora-fast]
  models: [common/discourse-fast]
  run: |
    VEINSUM_RESOURCES=$WORK/without-gum:$RESOURCES veinsum train discourse $CORPORA/gold/en-gum-train.jsonl.xz \
      $CORPORA/pcc/train $CORPORA/pcc/train -l de -p fast --epochs {7|1} -o $RESOURCES/common/discourse-fast

discourse:
  about: The networks of trees and relations that read the encoder
  needs: [gum, pcc-trees, syntax-without-gum, anaphora-fast, encoder]
  models: [common/discourse]
  run: |
    VEINSUM_RESOURCES=$WORK/without-gum:$RESOURCES veinsum train discourse $CORPORA/gold/en-gum-train.jsonl.xz \
      $CORPORA/pcc/train $CORPORA/pcc/train -l de --set anaphora.encoder=false --networks 3 --epochs {8|1} \
      -o $RESOURCES/common/discourse

figures-discourse:
  about: Parseval of English and German trees
  needs: [gum, pcc-trees]
  measures: common/discourse
  run: |
    echo 'GUM dev'; veinsum evaluate discourse $CORPORA/gold/en-gum-dev.jsonl.xz
    echo 'GUM dev, gold layers'; veinsum evaluate discourse $CORPORA/gold/en-gum-dev.jsonl.xz --gold-layers
    echo 'PCC dev'; veinsum evaluate discourse $CORPORA/pcc/dev -l de

figures-discourse-fast:
  about: The same without the encoder, and by the paper's heuristics
  needs: [gum, pcc-trees]
  measures: common/discourse-fast
  run: |
    for pipeline in fast atlas; do
      echo "GUM dev, $pipeline"; veinsum evaluate discourse $CORPORA/gold/en-gum-dev.jsonl.xz -p $pipeline
      echo "PCC dev, $pipeline"; veinsum evaluate discourse $CORPORA/pcc/dev -l de -p $pipeline
    done

figures-parallel-trees:
  about: How far the trees of translations agree with the English ones
  needs: [ntrex]
  run: python -m recipes.parallel_trees $CORPORA {35|2}
