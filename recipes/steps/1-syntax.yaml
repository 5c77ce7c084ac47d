syntax-bg:
  about: The Bulgarian syntax model
  needs: [btb, bsnlp, xlm-roberta]
  models: [bg/syntax]
  run: |
    python -m recipes.syntax bg $CORPORA $WORK
    veinsum train preprocess -l bg -o $RESOURCES/bg/syntax --steps {2925|10} --dropout 0.3 --vectors $WORK/bg-vectors.npz \
      $WORK/bg-btb.conllu $CORPORA/ner/bg/bsnlp-train.iob.xz=0.4

figures-syntax-bg:
  about: F1 of Bulgarian tokens, sentences, tags, trees and names
  needs: [btb, bsnlp]
  measures: bg/syntax
  run: |
    echo 'BTB dev'; veinsum evaluate preprocess $CORPORA/gold/bg-ud-dev.jsonl.xz -l bg
    echo 'bg-ner dev'; veinsum evaluate preprocess $CORPORA/ner/bg/bsnlp-dev.iob.xz -l bg

syntax-de:
  about: The German syntax model
  needs: [gsd-tags, de-pud, germeval, uner-pud, spacy-de]
  models: [de/syntax]
  run: |
    python -m recipes.syntax de $CORPORA $WORK
    veinsum train preprocess -l de -o $RESOURCES/de/syntax --steps {3555|10} --dropout 0.3 --vectors $WORK/de-vectors.npz \
      $WORK/de-gsd.conllu $WORK/de-germeval.conllu=2 $CORPORA/ner/de/uner_pud-train.iob.xz=2 \
      --related $CORPORA/treebanks/de/pud-train.conllu.xz=3

figures-syntax-de:
  about: F1 of German tokens, sentences, tags, trees and names
  needs: [gsd, germeval]
  measures: de/syntax
  run: |
    echo 'GSD dev'; veinsum evaluate preprocess $CORPORA/gold/de-ud-dev.jsonl.xz -l de
    echo 'GermEval dev'; veinsum evaluate preprocess $CORPORA/ner/de/germeval-dev.iob.xz -l de

syntax-el:
  about: The Greek syntax model
  needs: [gdt, gud, elner, spacy-el]
  models: [el/syntax]
  run: |
    python -m recipes.syntax el $CORPORA $WORK
    veinsum train preprocess -l el -o $RESOURCES/el/syntax --steps {3354|10} --dropout 0.15 --vectors $WORK/el-vectors.npz \
      $CORPORA/treebanks/el/gdt-train.conllu.xz=3 $WORK/el-elner.conllu --related $WORK/el-gud.conllu=2

figures-syntax-el:
  about: F1 of Greek tokens, sentences, tags, trees and names
  needs: [gdt, elner]
  measures: el/syntax
  run: |
    echo 'GDT dev'; veinsum evaluate preprocess $CORPORA/gold/el-ud-dev.jsonl.xz -l el
    echo 'elNER dev'; veinsum evaluate preprocess $CORPORA/ner/el/elner-dev.iob.xz -l el

syntax-en:
  about: The English syntax model
  needs: [gum, english-names, wikineural]
  models: [en/syntax]
  run: |
    veinsum train preprocess -l en -o $RESOURCES/en/syntax --steps {9612|10} --dropout 0.25 --vectors $WORK/en-vectors.npz \
      $WORK/en-gum.conllu $WORK/en-ewt.conllu $CORPORA/ner/en/wikineural-train.iob.xz=0.15

figures-syntax-en:
  about: F1 of English tokens, sentences, tags, trees and names
  needs: [gum, ewt, uner-ewt]
  measures: en/syntax
  run: |
    echo 'GUM dev'; veinsum evaluate preprocess $CORPORA/gold/en-gum-dev.jsonl.xz -l en
    echo 'EWT dev'; veinsum evaluate preprocess $CORPORA/gold/en-ud-dev.jsonl.xz -l en
    echo 'Universal NER EWT dev'; veinsum evaluate preprocess $CORPORA/ner/en/uner_ewt-dev.iob.xz -l en

syntax-pl:
  about: The Polish syntax model
  needs: [pl-pud, lfg, nkjp, spacy-pl]
  models: [pl/syntax]
  run: |
    python -m recipes.syntax pl $CORPORA $WORK
    veinsum train preprocess -l pl -o $RESOURCES/pl/syntax --steps {5983|10} --dropout 0.15 --vectors $WORK/pl-vectors.npz \
      $WORK/pl-pud.conllu=4 $WORK/pl-nkjp.conllu $WORK/pl-nkjp-names.conllu=0.2 --related $WORK/pl-lfg.conllu=1.5

figures-syntax-pl:
  about: F1 of Polish tokens, sentences, tags, trees and names
  needs: [pdb, nkjp]
  measures: pl/syntax
  run: |
    echo 'PDB dev'; veinsum evaluate preprocess $CORPORA/gold/pl-ud-dev.jsonl.xz -l pl
    echo 'National Corpus dev'; veinsum evaluate preprocess $CORPORA/ner/pl/nkjp-dev.iob.xz -l pl

syntax-ro:
  about: The Romanian syntax model
  needs: [rrt, ronec, germeval, spacy-ro]
  models: [ro/syntax]
  run: |
    python -m recipes.syntax ro $CORPORA $WORK
    veinsum train preprocess -l ro -o $RESOURCES/ro/syntax --steps {6816|10} --dropout 0.33 --vectors $WORK/ro-vectors.npz \
      --unaccented 0.2 $CORPORA/treebanks/ro/rrt-train.conllu.xz $CORPORA/ner/ro/ronec-train.iob.xz=0.7 \
      $WORK/ro-ronec-renamed.conllu=0.25

figures-syntax-ro:
  about: F1 of Romanian tokens, sentences, tags, trees and names
  needs: [rrt, ronec]
  measures: ro/syntax
  run: |
    echo 'RRT dev'; veinsum evaluate preprocess $CORPORA/gold/ro-ud-dev.jsonl.xz -l ro
    echo 'RONEC dev'; veinsum evaluate preprocess $CORPORA/ner/ro/ronec-dev.iob.xz -l ro

english-names:
  about: The English treebanks with model-labelled names, and the word vectors
  needs: [gum, ewt, bert-ner, spacy-en]
  run: python -m recipes.syntax en $CORPORA $WORK

syntax-without-gum:
  about: An English parser that has not seen GUM, so that later stages learn from a parser's real mistakes
  needs: [english-names, wikineural]
  run: |
    veinsum train preprocess -l en -o $WORK/without-gum/en/syntax --steps {5000|10} --vectors $WORK/en-vectors.npz \
      $WORK/en-ewt.conllu $CORPORA/ner/en/wikineural-train.iob.xz=0.15
