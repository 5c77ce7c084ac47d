anaphora-fast:
  about: The ranker of antecedents that needs no encoder
  needs: [gum, pcc, litbank, gap, parcor, syntax-without-gum]
  models: [common/anaphora/fast]
  run: |
    VEINSUM_RESOURCES=$WORK/without-gum:$RESOURCES veinsum train anaphora $CORPORA/gold/en-gum-train.jsonl.xz \
      --fragmented $CORPORA/gold/de-pcc-train.jsonl.xz --partial $CORPORA/en-litbank/coref/conll \
      --partial $CORPORA/en-gap --held-out $CORPORA/gold/en-parcor-dev.jsonl.xz \
      --held-out $CORPORA/gold/de-parcor-dev.jsonl.xz -l en -p fast --epochs {9|1} -o $RESOURCES/common/anaphora/fast

anaphora:
  about: The ranker of antecedents that reads the encoder
  needs: [gum, pcc, litbank, gap, parcor, syntax-without-gum, encoder]
  models: [common/anaphora/ranker]
  run: |
    VEINSUM_RESOURCES=$WORK/without-gum:$RESOURCES veinsum train anaphora $CORPORA/gold/en-gum-train.jsonl.xz \
      --fragmented $CORPORA/gold/de-pcc-train.jsonl.xz --partial $CORPORA/en-litbank/coref/conll \
      --partial $CORPORA/en-gap --held-out $CORPORA/gold/en-parcor-dev.jsonl.xz \
      --held-out $CORPORA/gold/de-parcor-dev.jsonl.xz -l en --epochs {6|1} -o $RESOURCES/common/anaphora/ranker

figures-anaphora:
  about: Coreference in English and German, from raw text
  needs: [gum, parcor]
  measures: common/anaphora/ranker
  run: |
    echo 'GUM dev'; veinsum evaluate anaphora $CORPORA/gold/en-gum-dev.jsonl.xz
    echo 'ParCorFull, German news'; veinsum evaluate anaphora $CORPORA/gold/de-parcor-dev.jsonl.xz

figures-anaphora-fast:
  about: The same without the encoder, and by the paper's rules
  needs: [gum, parcor]
  measures: common/anaphora/fast
  run: |
    for pipeline in fast atlas; do
      echo "GUM dev, $pipeline"; veinsum evaluate anaphora $CORPORA/gold/en-gum-dev.jsonl.xz -p $pipeline
      echo "ParCorFull, German news, $pipeline"
      veinsum evaluate anaphora $CORPORA/gold/de-parcor-dev.jsonl.xz -p $pipeline
    done

figures-replacements:
  about: How many replacements of a pronoun or a short name match the gold chain
  needs: [gum, parcor]
  run: python -m recipes.replacements $CORPORA/gold/{en-gum,en-parcor,de-parcor}-dev.jsonl.xz
