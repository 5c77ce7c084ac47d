clauses-common:
  about: The clause boundaries and links of any language, from structure alone
  needs: [gum, syntax-without-gum]
  models: [common/clauses]
  run: |
    veinsum train clauses $CORPORA/discourse/en-gum/train/conllu -l en -o $RESOURCES/common/clauses \
      --neutral --part boundaries --part links --reparse --set syntax.model=$WORK/without-gum/en/syntax

clauses-en:
  about: The English clause models and markers
  needs: [gum, syntax-without-gum]
  models: [en/clauses, en/clauses/pos]
  run: |
    GUM=$CORPORA/discourse/en-gum/train/conllu
    veinsum train clauses $GUM -l en -o $RESOURCES/en/clauses --part boundaries --part atlas --min-count 3 \
      --reparse --set syntax.model=$WORK/without-gum/en/syntax
    veinsum train clauses $GUM -l en -o $RESOURCES/en/clauses/pos --part atlas --tag POS --min-count 3
    veinsum train clauses $CORPORA/gold/en-gum-train.jsonl.xz -o $RESOURCES/en --part markers --min-count 3

clauses-de:
  about: The German clause models and markers
  needs: [pcc, pcc-trees, de-pud, lit, gum, syntax-de, clauses-common]
  models: [de/clauses]
  run: |
    PCC=$CORPORA/gold/de-pcc-train.jsonl.xz
    PUD=$CORPORA/treebanks/de/pud-train.conllu.xz
    LIT=$CORPORA/treebanks/de/lit-train.conllu.xz
    veinsum train clauses $PCC $PUD -l de -o $RESOURCES/de/clauses --part boundaries --reparse
    veinsum train clauses $PCC $PUD $LIT -l de -o $RESOURCES/de/clauses --part atlas --min-count 3
    veinsum train clauses $CORPORA/pcc/train $PUD $LIT -l de -o $RESOURCES/de --part markers --min-count 3

clauses-bg:
  about: The Bulgarian clause models and markers, from clauses that the common model labels
  needs: [btb, gum, syntax-bg, clauses-common]
  models: [bg/clauses]
  run: |
    veinsum train clauses $CORPORA/treebanks/bg/*-train.conllu.xz -l bg -o $RESOURCES/bg/clauses \
      --part boundaries --part atlas --part markers --min-count 3 --reparse
    mv $RESOURCES/bg/clauses/markers_type.xml $RESOURCES/bg

clauses-el:
  about: The Greek clause models and markers, from clauses that the common model labels
  needs: [gdt, gud, gum, syntax-el, clauses-common]
  models: [el/clauses]
  run: |
    veinsum train clauses $CORPORA/treebanks/el/*-train.conllu.xz -l el -o $RESOURCES/el/clauses \
      --part boundaries --part atlas --part markers --min-count 3 --reparse
    mv $RESOURCES/el/clauses/markers_type.xml $RESOURCES/el

clauses-pl:
  about: The Polish clause models and markers, from clauses that the common model labels
  needs: [lfg, pl-pud, gum, syntax-pl, clauses-common]
  models: [pl/clauses]
  run: |
    veinsum train clauses $CORPORA/treebanks/pl/*-train.conllu.xz -l pl -o $RESOURCES/pl/clauses \
      --part boundaries --part atlas --part markers --min-count 3 --reparse
    mv $RESOURCES/pl/clauses/markers_type.xml $RESOURCES/pl

clauses-ro:
  about: The Romanian clause models and markers, from clauses that the common model labels
  needs: [rrt, gum, syntax-ro, clauses-common]
  models: [ro/clauses]
  run: |
    veinsum train clauses $CORPORA/treebanks/ro/*-train.conllu.xz -l ro -o $RESOURCES/ro/clauses \
      --part boundaries --part atlas --part markers --min-count 3 --reparse
    mv $RESOURCES/ro/clauses/markers_type.xml $RESOURCES/ro

figures-clauses-en:
  about: Boundaries, links and accuracy of English clauses, from raw text
  needs: [gum]
  measures: en/clauses
  run: |
    measure() { echo "GUM dev, $1"; shift; veinsum evaluate clauses $CORPORA/gold/en-gum-dev.jsonl.xz --raw "$@"; }
    measure learned
    measure 'atlas by MaxEnt' --set method=atlas
    measure 'atlas by patterns' --set method=atlas --set marker_entropy=false

figures-clauses-de:
  about: Boundaries, links and accuracy of German clauses, from raw text
  needs: [pcc]
  measures: de/clauses
  run: |
    measure() { echo "PCC dev, $1"; shift; veinsum evaluate clauses $CORPORA/gold/de-pcc-dev.jsonl.xz --raw "$@"; }
    measure learned
    measure 'atlas by MaxEnt' --set method=atlas
    measure 'atlas by patterns' --set method=atlas --set marker_entropy=false

figures-clauses-parallel:
  about: How the number of clauses in an English sentence correlates with that in its translation
  needs: [ntrex]
  run: python -m recipes.parallel_clauses $CORPORA
