reading-texts:
  about: The texts of the reading labels, in CORPORA/reading
  needs: [
    reading-labels, gum, pcc, psc, wikipedia, squality, ntrex,
    article-extraction, trafilatura, readability, daniel, bsnlp-2021, legal-contracts, jose, plos, aeslc,
    site-policy, node-minutes, missing-semester, billsum, romanian-news, open-source-guides, antimaterie,
    mozilla-legal, protesilaos, romanian-laws, capilnean, django-girls, westwoodlabs, jurnal-tv,
    greek-laws, basecamp, eltec-ro, covenant, python-council, eltec-pl, romanian-terms, polish-statute]
  run: |
    # The labels' offsets are into the texts that the readers of release 0.1 gave.
    mkdir -p $WORK/release && git archive 6320c13 annotators typesystem resources | tar x -C $WORK/release
    PYTHONPATH=$WORK/release/annotators python recipes/labels/restore_texts.py $WORK/clones $CORPORA {|--limit 12}

# Only the salience model in resources/ works together with the reading models: any other decides alone.
# So ship a new one before you train those or measure figures, and remove it from the build folder.
salience:
  about: What people's summaries keep of a text
  needs: [gum, psc, wikipedia, squality, pcc-trees]
  models: [common/summary/salience]
  run: |
    veinsum train summary $CORPORA/gold/{en-gum,pl-psc,de-wikipedia,en-squality}-train.jsonl.xz \
      $CORPORA/pcc/train -o $RESOURCES/common/summary/salience

reading-fast:
  about: The reading network that needs no encoder
  needs: [reading-texts, anaphora-fast, discourse-fast]
  models: [common/summary/reading-fast]
  run: python -m recipes.summary reading-fast $CORPORA $RESOURCES {950|3 --limit 2}

encoder:
  about: The encoder, and the reading network that it is tuned with
  needs: [reading-texts, mmarco-minilm, anaphora-fast, discourse-fast]
  models: [common/encoder, common/summary/reading]
  run: python -m recipes.summary encoder $CORPORA $RESOURCES {890|2 --limit 2}

answers:
  about: Which sentence answers a question, with the encoder and without
  needs: [reading-texts, encoder]
  models: [common/summary/answers]
  run: python -m recipes.summary answers $CORPORA $RESOURCES {|--limit 2}

figures-reading:
  about: Summaries against the reading labels
  needs: [reading-texts]
  measures: common/summary/reading
  run: echo 'Reading labels, dev'; veinsum evaluate summary $CORPORA/reading/dev.jsonl.xz

figures-reading-fast:
  about: The same without the encoder
  needs: [reading-texts]
  measures: common/summary/reading-fast
  run: echo 'Reading labels, dev'; veinsum evaluate summary $CORPORA/reading/dev.jsonl.xz -p fast

figures-reading-peers:
  about: The same by genre, beside lead and sumy (needs the extra 'benchmark')
  needs: [reading-texts]
  run: python benchmarks/quality.py $CORPORA/reading/dev.jsonl.xz {|--limit 2}

figures-questions:
  about: How often a summary holds the answer to a question, beside BM25 (needs the extra 'benchmark')
  needs: [xquad, contractnli]
  run: python benchmarks/quality.py $CORPORA/gold/{en-xquad,de-xquad,el-xquad,ro-xquad,en-nda}-dev.jsonl.xz {|--limit 1}

figures-summaries:
  about: Summaries against people's, beside lead and sumy (needs the extra 'benchmark')
  needs: [gum, psc, wikipedia, squality]
  run: |
    python benchmarks/quality.py $CORPORA/gold/{en-gum,pl-psc,de-wikipedia,en-squality}-dev.jsonl.xz \
      -p summarize -p fast -p atlas --stages {|--limit 1}
