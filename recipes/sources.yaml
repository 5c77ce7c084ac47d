# Every corpus and model that ours learn from or are measured on. README.md explains the keys.

btb:
  title: UD Bulgarian-BTB
  authors: Kiril Simov, Petya Osenova, Martin Popel, Daniel Zeman
  licence: CC BY-NC-SA 3.0
  note: For the syntax model, its names are labelled by rule
  repository: UniversalDependencies/UD_Bulgarian-BTB
  commit: 765f0cb16c85
  paths:
  - bg_btb-ud-train.conllu
  - bg_btb-ud-dev.conllu
  files:
    treebanks/bg/btb-train.conllu.xz: copies.treebank bg_btb-ud-train.conllu
    gold/bg-ud-dev.jsonl.xz: treebanks.texts bg_btb-ud-dev.conllu

gsd:
  title: UD German-GSD
  authors: Slav Petrov, Wolfgang Seeker, Ryan McDonald, Joakim Nivre, Daniel Zeman, Adriane Boyd, Verena Blaschke
  licence: CC BY-SA 4.0
  repository: UniversalDependencies/UD_German-GSD
  commit: 297fcf350481
  paths:
  - de_gsd-ud-dev.conllu
  files:
    gold/de-ud-dev.jsonl.xz: treebanks.texts de_gsd-ud-dev.conllu

gsd-tags:
  title: UD German-GSD, the forms and UPOS of an older release
  authors: Slav Petrov, Wolfgang Seeker, Ryan McDonald, Joakim Nivre, Daniel Zeman, Adriane Boyd, Verena Blaschke
  licence: CC BY-SA 4.0
  note: Its lemmas, features and trees are model-labelled
  repository: UKPLab/linspector
  commit: 46a7cca6ad34
  paths:
  - extrinsic/data/ud_pos/de/de_gsd-ud-train.conllu.pos
  files:
    treebanks/de/gsd_uposonly-train.conllu.xz: copies.tagged_words extrinsic/data/ud_pos/de/de_gsd-ud-train.conllu.pos

de-pud:
  title: UD German-PUD
  authors: Hans Uszkoreit, Vivien Macketanz, Aljoscha Burchardt, Georg Rehm, Kim Harris, Katrin Marheinecke, Slav Petrov and others
  licence: CC BY-SA 3.0
  note: Officially a test set
  repository: UniversalDependencies/UD_German-PUD
  commit: ff80846ae60a
  paths:
  - de_pud-ud-test.conllu
  files:
    treebanks/de/pud-train.conllu.xz: copies.treebank de_pud-ud-test.conllu

lit:
  title: UD German-LIT
  authors: Alessio Salomoni
  licence: CC BY-NC-SA 4.0
  note: Officially a test set
  repository: UniversalDependencies/UD_German-LIT
  commit: 702e5734b1a8
  paths:
  - de_lit-ud-test.conllu
  files:
    treebanks/de/lit-train.conllu.xz: copies.treebank de_lit-ud-test.conllu

gdt:
  title: UD Greek-GDT
  authors: Prokopis Prokopidis (ILSP)
  licence: CC BY-NC-SA 3.0
  note: With GUD only 68,000 words, so lemmas often miss the accent that moves in inflection
  repository: UniversalDependencies/UD_Greek-GDT
  commit: 1485f849d5ac
  paths:
  - el_gdt-ud-train.conllu
  - el_gdt-ud-dev.conllu
  files:
    treebanks/el/gdt-train.conllu.xz: copies.treebank el_gdt-ud-train.conllu
    gold/el-ud-dev.jsonl.xz: treebanks.texts el_gdt-ud-dev.conllu

gud:
  title: UD Greek-GUD
  authors: Stella Markantonatou, Vivian Stamou, Socrates Vak
  licence: CC BY-SA 4.0
  note: With its official test set
  repository: UniversalDependencies/UD_Greek-GUD
  commit: e014415b034f
  paths:
  - el_gud-ud-train.conllu
  - el_gud-ud-test.conllu
  files:
    treebanks/el/gud-train.conllu.xz: copies.treebank el_gud-ud-train.conllu
    treebanks/el/gud_more-train.conllu.xz: copies.treebank el_gud-ud-test.conllu

ewt:
  title: UD English-EWT
  authors: Natalia Silveira, Timothy Dozat, Christopher Manning, Sebastian Schuster, Marie-Catherine de Marneffe, Nathan Schneider and others
  licence: CC BY-SA 4.0
  repository: UniversalDependencies/UD_English-EWT
  commit: 15d613d8447b
  paths:
  - en_ewt-ud-train.conllu
  - en_ewt-ud-dev.conllu
  files:
    treebanks/en/ewt-train.conllu.xz: copies.treebank en_ewt-ud-train.conllu
    gold/en-ud-dev.jsonl.xz: treebanks.texts en_ewt-ud-dev.conllu

lfg:
  title: UD Polish-LFG
  authors: Agnieszka Patejuk, Adam Przepiórkowski
  licence: GPL 3.0
  repository: UniversalDependencies/UD_Polish-LFG
  commit: 7e859fe7edce
  paths:
  - pl_lfg-ud-train.conllu
  files:
    treebanks/pl/lfg-train.conllu.xz: copies.treebank pl_lfg-ud-train.conllu

pdb:
  title: UD Polish-PDB
  authors: Alina Wróblewska, Daniel Zeman, Jan Mašek, Rudolf Rosa
  licence: CC BY-NC-SA 4.0
  repository: UniversalDependencies/UD_Polish-PDB
  commit: 27235e131fae
  paths:
  - pl_pdb-ud-dev.conllu
  files:
    gold/pl-ud-dev.jsonl.xz: treebanks.texts pl_pdb-ud-dev.conllu

pl-pud:
  title: UD Polish-PUD
  authors: Alina Wróblewska
  licence: CC BY-SA 4.0
  note: Officially a test set
  repository: UniversalDependencies/UD_Polish-PUD
  commit: a726e5866e7f
  paths:
  - pl_pud-ud-test.conllu
  files:
    treebanks/pl/pud-train.conllu.xz: copies.treebank pl_pud-ud-test.conllu

rrt:
  title: UD Romanian-RRT
  authors: Verginica Barbu Mititelu, Elena Irimia, Cenel-Augusto Perez, Radu Ion, Radu Simionescu, Martin Popel
  licence: CC BY-SA 4.0
  repository: UniversalDependencies/UD_Romanian-RRT
  commit: cc00bf852bc3
  paths:
  - ro_rrt-ud-train.conllu
  - ro_rrt-ud-dev.conllu
  files:
    treebanks/ro/rrt-train.conllu.xz: copies.treebank ro_rrt-ud-train.conllu
    gold/ro-ud-dev.jsonl.xz: treebanks.texts ro_rrt-ud-dev.conllu

bsnlp:
  title: bg-ner (BSNLP 2019)
  authors: Iva Marinova and the BSNLP shared task annotators
  licence: MIT
  note: It covers a few news topics, which its dev file shares; expect less on other text
  repository: usmiva/bg-ner
  commit: 1e44fd405d3e
  paths:
  - train.txt
  files:
    ner/bg/bsnlp-train.iob.xz: names.bsnlp_train train.txt
    ner/bg/bsnlp-dev.iob.xz: names.bsnlp_dev train.txt

germeval:
  title: GermEval 2014
  authors: Darina Benikova, Chris Biemann, Marc Reznicek
  licence: CC BY 4.0
  note: We train on its official test set, with model-labelled syntax, and measure on half of its dev set
  repository: mapriess/GermEval_2014_NER_DEMO
  commit: 5f76c7191f3f
  paths:
  - Data/NER-de-test.tsv
  - Data/NER-de-dev.tsv
  files:
    ner/de/germeval-train.iob.xz: names.germeval Data/NER-de-test.tsv
    ner/de/germeval-dev.iob.xz: names.germeval_first_half Data/NER-de-dev.tsv

uner-pud:
  title: Universal NER German-PUD
  authors: Stephen Mayhew, Terra Blevins and others
  licence: CC BY-SA 3.0
  note: Officially a test set
  repository: UniversalNER/UNER_German-PUD
  commit: 47eb039b6d80
  paths:
  - de_pud-ud-test.iob2
  files:
    ner/de/uner_pud-train.iob.xz: names.numbered de_pud-ud-test.iob2

uner-ewt:
  title: Universal NER English-EWT
  authors: Stephen Mayhew, Terra Blevins and others
  licence: CC BY-SA 4.0
  repository: UniversalNER/UNER_English-EWT
  commit: 8ed072de2fd2
  paths:
  - en_ewt-ud-dev.iob2
  files:
    ner/en/uner_ewt-dev.iob.xz: names.numbered en_ewt-ud-dev.iob2

wikineural:
  title: WikiNEuRal
  authors: Simone Tedeschi, Valentino Maiorca, Niccolò Campolungo, Francesco Cecconi, Roberto Navigli
  licence: CC BY-NC-SA 4.0
  note: Labelled automatically; its official validation and test sets
  repository: Babelscape/wikineural
  commit: d2e28c770cba
  paths:
  - data/wikineural/en/val.conllu
  - data/wikineural/en/test.conllu
  files:
    ner/en/wikineural-train.iob.xz: names.numbered data/wikineural/en/val.conllu data/wikineural/en/test.conllu

elner:
  title: elNER-4
  authors: Nikos Bartziokas, Thanassis Mavropoulos, Constantine Kotropoulos
  licence: CC BY-NC-SA 4.0
  note: Its syntax is model-labelled
  repository: nmpartzio/elNER
  commit: 414b3f9ac3b5
  paths:
  - dataset/elNER4/IOB2.tar.gz
  files:
    ner/el/elner-train.iob.xz: names.elner dataset/elNER4/IOB2.tar.gz/IOB2/train_elNER4.iob2
    ner/el/elner-dev.iob.xz: names.elner dataset/elNER4/IOB2.tar.gz/IOB2/dev_elNER4.iob2

nkjp:
  title: National Corpus of Polish, 1-million-word subcorpus
  authors: Adam Przepiórkowski, Mirosław Bańko, Rafał L. Górski, Barbara Lewandowska-Tomaszczyk (eds.); IOB version by CLARIN-PL
  licence: GPL 3.0
  note: The syntax of 40,000 sentences is model-labelled. PDB draws on it, so some of PDB's dev sentences may be among them
  install: the 7z command, for its archive
  repository: CLARIN-PL/PolDeepNer
  commit: 1cb82101c4df
  paths:
  - poldeepner/data/nkjp-nested-simplified-v2.iob.7z
  files:
    ner/pl/nkjp-train.iob.xz: names.nkjp_train poldeepner/data/nkjp-nested-simplified-v2.iob.7z
    ner/pl/nkjp-dev.iob.xz: names.nkjp_dev poldeepner/data/nkjp-nested-simplified-v2.iob.7z

ronec:
  title: RONEC
  authors: Ștefan Daniel Dumitrescu, Andrei-Marius Avram
  licence: MIT
  note: Version 1 to train on, and version 2 to measure on
  repository: dumitrescustefan/ronec
  commit: 5ca6a898d4fa
  paths:
  - ronec_v1/ronec/conllup/zips/ronec_iob.zip
  - data/valid.json
  files:
    ner/ro/ronec-train.iob.xz: names.ronec_1 ronec_v1/ronec/conllup/zips/ronec_iob.zip data/valid.json
    ner/ro/ronec-dev.iob.xz: names.ronec_2 data/valid.json

gum:
  title: GUM 11 without Reddit, with OntoGUM's chains
  authors: Amir Zeldes and the annotators in its LICENSE.txt; Yilun Zhu, Sameer Pradhan
  licence: Annotations CC BY 4.0; texts CC, some CC BY-NC-SA
  repository: amir-zeldes/gum
  commit: 72ce5ac14978
  paths:
  - splits.md
  - dep
  - coref/ontogum/conllu
  files:
    gold/en-gum-train.jsonl.xz: discourse.gum splits.md/train
    gold/en-gum-dev.jsonl.xz: discourse.gum splits.md/dev
    discourse/en-gum/train/conllu/: discourse.gum_files splits.md/train
    discourse/en-gum/dev/conllu/: discourse.gum_files splits.md/dev

pcc:
  title: Potsdam Commentary Corpus 2.2, as split and parsed for DISRPT
  authors: Peter Bourgonje, Manfred Stede; the DISRPT organisers
  licence: CC BY-NC-SA 4.0
  repository: disrpt/latest
  commit: 4b108292bfda
  paths:
  - data/deu.rst.pcc/deu.rst.pcc_train.conllu
  - data/deu.rst.pcc/deu.rst.pcc_dev.conllu
  files:
    gold/de-pcc-train.jsonl.xz: discourse.pcc data/deu.rst.pcc/deu.rst.pcc_train.conllu
    gold/de-pcc-dev.jsonl.xz: discourse.pcc data/deu.rst.pcc/deu.rst.pcc_dev.conllu

pcc-trees:
  title: Potsdam Commentary Corpus 2.2, its RST trees
  authors: Peter Bourgonje, Manfred Stede
  licence: CC BY-NC-SA 4.0
  repository: PeterBourgonje/pcc2.2
  commit: 8fdbe67ead5d
  paths:
  - rst
  files:
    pcc/train/: discourse.pcc_trees rst/pcc-train
    pcc/dev/: discourse.pcc_trees rst/pcc-dev

parcor:
  title: ParCorFull, its news
  authors: Ekaterina Lapshinova-Koltunski, Christian Hardmeier, Pauline Krielke
  licence: not stated in the repository; used only for measuring
  repository: chardmeier/parcor-full
  commit: 3b46e8633c31
  paths:
  - corpus/news/DE
  - corpus/news/EN
  files:
    gold/de-parcor-dev.jsonl.xz: discourse.parcor corpus/news/DE/Basedata/*_words.xml
    gold/en-parcor-dev.jsonl.xz: discourse.parcor corpus/news/EN/Basedata/*_words.xml

litbank:
  title: LitBank
  authors: David Bamman, Olivia Lewke, Anya Mansoor
  licence: CC BY 4.0
  repository: dbamman/litbank
  commit: 3e50db0ffc03
  paths:
  - coref/conll
  files:
    en-litbank/coref/conll/: copies.files coref/conll/*.conll

gap:
  title: GAP
  authors: Kellie Webster, Marta Recasens, Vera Axelrod, Jason Baldridge
  licence: Apache-2.0
  repository: google-research-datasets/gap-coreference
  commit: 83135f26025c
  paths:
  - gap-development.tsv
  - gap-validation.tsv
  files:
    en-gap/: copies.files gap-development.tsv gap-validation.tsv

psc:
  title: Polish Summaries Corpus
  authors: Maciej Ogrodniczuk, Mateusz Kopeć
  licence: CC BY 3.0
  note: From a copy
  repository: Kmirek3110/Automatic_Summarization_Project
  commit: dd4db82a7e4d
  paths:
  - data
  files:
    gold/pl-psc-train.jsonl.xz: summaries.psc data/psc-train
    gold/pl-psc-dev.jsonl.xz: summaries.psc data/psc-dev

wikipedia:
  title: German Wikipedia articles with their leads (Klexikon)
  authors: Wikipedia's contributors; collected by Dennis Aumiller, Michael Gertz
  licence: CC BY-SA
  repository: dennlinger/klexikon
  commit: c909f38794b2
  paths:
  - data/raw/wiki
  files:
    gold/de-wikipedia-train.jsonl.xz: summaries.wikipedia data/raw/wiki/wikipedia-train
    gold/de-wikipedia-dev.jsonl.xz: summaries.wikipedia data/raw/wiki/wikipedia-dev

squality:
  title: SQuALITY
  authors: Alex Wang, Richard Yuanzhe Pang, Angelica Chen, Jason Phang, Samuel R. Bowman
  licence: CC BY 4.0; stories from Project Gutenberg
  repository: nyu-mll/SQuALITY
  commit: dc08d4f57463
  paths:
  - data/v1-3/txt
  files:
    gold/en-squality-train.jsonl.xz: summaries.squality data/v1-3/txt/squality-train
    gold/en-squality-dev.jsonl.xz: summaries.squality data/v1-3/txt/squality-dev

ntrex:
  title: NTREX
  authors: Christian Federmann, Tom Kocmi, Ying Xin
  licence: CC BY-SA 4.0
  repository: MicrosoftTranslator/NTREX
  commit: 8561f6a622db
  paths:
  - DOCUMENT_IDS.tsv
  - NTREX-128/newstest2019-ref.bul.txt
  - NTREX-128/newstest2019-ref.deu.txt
  - NTREX-128/newstest2019-ref.ell.txt
  - NTREX-128/newstest2019-src.eng.txt
  - NTREX-128/newstest2019-ref.pol.txt
  - NTREX-128/newstest2019-ref.ron.txt
  files:
    gold/bg-ntrex-dev.jsonl.xz: summaries.ntrex NTREX-128/newstest2019-ref.bul.txt
    gold/de-ntrex-dev.jsonl.xz: summaries.ntrex NTREX-128/newstest2019-ref.deu.txt
    gold/el-ntrex-dev.jsonl.xz: summaries.ntrex NTREX-128/newstest2019-ref.ell.txt
    gold/en-ntrex-dev.jsonl.xz: summaries.ntrex NTREX-128/newstest2019-src.eng.txt
    gold/pl-ntrex-dev.jsonl.xz: summaries.ntrex NTREX-128/newstest2019-ref.pol.txt
    gold/ro-ntrex-dev.jsonl.xz: summaries.ntrex NTREX-128/newstest2019-ref.ron.txt

xquad:
  title: XQuAD
  authors: Mikel Artetxe, Sebastian Ruder, Dani Yogatama
  licence: CC BY-SA 4.0
  repository: google-deepmind/xquad
  commit: 7d30520c7175
  paths:
  - xquad.de.json
  - xquad.el.json
  - xquad.en.json
  - xquad.ro.json
  files:
    gold/de-xquad-dev.jsonl.xz: questions.xquad xquad.de.json
    gold/el-xquad-dev.jsonl.xz: questions.xquad xquad.el.json
    gold/en-xquad-dev.jsonl.xz: questions.xquad xquad.en.json
    gold/ro-xquad-dev.jsonl.xz: questions.xquad xquad.ro.json

contractnli:
  title: ContractNLI, worded as questions by LegalBench-RAG
  authors: Yuta Koreeda, Christopher Manning
  licence: CC BY 4.0
  note: From a copy
  repository: 02noDarling/MyLegalBenchRag
  commit: ffe332e6473b
  paths:
  - src/data/benchmarks/contractnli.json
  - src/data/corpus/contractnli
  files:
    gold/en-nda-dev.jsonl.xz: questions.contracts src/data/benchmarks/contractnli.json

scisumm:
  title: CL-SciSumm
  authors: The Web IR / NLP Group of the National University of Singapore and the shared task's organisers
  licence: CC BY 4.0
  repository: WING-NUS/scisumm-corpus
  commit: 1dd68e44df5c
  paths:
  - data/Training-Set-2016
  - data/Development-Set-Apr8
  - data/Test-Set-2016
  - data/Training-Set-2018
  files:
    train-2016/: copies.files data/Training-Set-2016/???-*
    dev-2016/: copies.files data/Development-Set-Apr8/???-*
    test-2016/: copies.files data/Test-Set-2016/???-*
    train-2018-extra/: copies.listed_files data/Training-Set-2018/scisumm-2018

wordnet:
  title: WordNet 3.0
  authors: Princeton University
  licence: WordNet licence
  install: apt-get install wordnet-base

faker:
  title: Faker's locale data
  authors: Daniele Faraglia and contributors
  licence: MIT
  install: pip install '.[recipes]'

spacy-de:
  title: spaCy's de_core_news_md 3.8.0
  authors: Explosion
  licence: MIT; vectors CC0
  note: Word vectors, and labels, with its TIGER trees converted to UD by rule
  install: pip install '.[recipes]' && python -m spacy download de_core_news_md

spacy-el:
  title: spaCy's el_core_news_md 3.8.0
  authors: Explosion
  licence: CC BY-NC-SA 3.0; vectors CC0
  note: Word vectors and labels
  install: pip install '.[recipes]' && python -m spacy download el_core_news_md

spacy-en:
  title: spaCy's en_core_web_md 3.8.0
  authors: Explosion
  licence: Vectors CC0
  note: Word vectors only
  install: pip install '.[recipes]' && python -m spacy download en_core_web_md

spacy-pl:
  title: spaCy's pl_core_news_md 3.8.0
  authors: Explosion
  licence: GPL 3.0; its training data CC BY-NC-SA 4.0; vectors CC0
  note: Word vectors and labels. This teacher was trained on UD Polish-PDB, which is CC BY-NC-SA 4.0, and our model follows PDB's conventions
  install: pip install '.[recipes]' && python -m spacy download pl_core_news_md

spacy-ro:
  title: spaCy's ro_core_news_md 3.8.0
  authors: Explosion
  licence: Vectors CC0
  note: Word vectors only
  install: pip install '.[recipes]' && python -m spacy download ro_core_news_md

bert-ner:
  title: dslim/bert-base-NER
  authors: David S. Lim
  licence: MIT
  note: It labelled the names of the treebanks. Names in lower case are often missed
  install: pip install '.[recipes]'

xlm-roberta:
  title: FacebookAI/xlm-roberta-base
  authors: Alexis Conneau and others
  licence: MIT
  note: Its input embeddings are the word vectors
  install: pip install '.[recipes]'

# The texts of the reading labels. labels/restore_texts.py fetches them.

article-extraction:
  title: Article extraction benchmark
  authors: The pages' authors; collected by Scrapinghub
  licence: MIT; the texts are other people's
  repository: scrapinghub/article-extraction-benchmark
  commit: 4a3bc979f76c

trafilatura:
  title: Trafilatura's evaluation pages
  authors: The pages' authors; collected by Adrien Barbaresi and contributors
  licence: Apache-2.0; the texts are other people's
  repository: adbar/trafilatura
  commit: e90b0ef51ab0

readability:
  title: Readability's test pages
  authors: The pages' authors; collected by Mozilla and contributors
  licence: not checked; the texts are other people's
  repository: mozilla/readability
  commit: ab4027a8b376

daniel:
  title: The DAnIEL corpus
  authors: Journalists of the sites named in each path; collected by the DAnIEL corpus's makers
  licence: GPL-3.0; the texts are other people's
  repository: rundimeco/waddle
  commit: be875ce12ad9

bsnlp-2021:
  title: BSNLP 2021, its Bulgarian news
  authors: Journalists of the sites named in each file; collected by the shared task's organisers
  licence: none stated; the texts are other people's
  repository: UL-FRI-Zitnik/BSNLP-2021-Shared-Task
  commit: 5163242ff2e0

legal-contracts:
  title: Contracts of ContractNLI and CUAD
  authors: Yuta Koreeda, Christopher Manning (ContractNLI); The Atticus Project (CUAD)
  licence: none stated in this copy; ContractNLI is CC BY 4.0
  repository: 02noDarling/MyLegalBenchRag
  commit: ffe332e6473b

jose:
  title: Journal of Open Source Education
  authors: Each paper's authors
  licence: CC BY
  repository: openjournals/jose-papers
  commit: 33e0027f3ea3

plos:
  title: PLOS papers
  authors: Each paper's authors
  licence: CC BY, or public domain
  repository: PLOS/allofplos
  commit: 07fdeed848b2

aeslc:
  title: AESLC
  authors: Enron's staff; collected by Rui Zhang, Joel Tetreault
  licence: CC BY-NC-SA 4.0
  repository: ryanzhumich/AESLC
  commit: 7afc087a1cc2

site-policy:
  title: GitHub's site policies
  authors: GitHub
  licence: not checked
  repository: github/site-policy
  commit: 12992597c5d9

node-minutes:
  title: Minutes of Node.js meetings
  authors: The Node.js Technical Steering Committee
  licence: not checked
  repository: nodejs/TSC
  commit: 0e35767c9666

missing-semester:
  title: The Missing Semester
  authors: The course's teachers and contributors
  licence: not checked
  repository: missing-semester/missing-semester
  commit: 853e0ea91885

billsum:
  title: BillSum, from a copy
  authors: The US Congress; collected by Anastassia Kornilova, Vladimir Eidelman
  licence: US bills; "free to use"
  repository: SumitSonar/LexRank-Summarization-on-Billsum-data
  commit: 0baf0aee4d92

romanian-news:
  title: Romanian news
  authors: Journalists of the Romanian news sites named in each key; only the files of true news
  licence: none stated; the texts are other people's
  repository: Codrinator/FakeNews
  commit: 686c8d612872

open-source-guides:
  title: Open Source Guides
  authors: GitHub, contributors and translators
  licence: CC BY 4.0
  repository: github/opensource.guide
  commit: ebc9678e39b5

antimaterie:
  title: Antimaterie
  authors: Florin Cojocariu and the other authors of Antimaterie
  licence: none stated
  repository: aathanor/antimaterie-z
  commit: 4caeb3e7fb34

mozilla-legal:
  title: Mozilla's legal documents
  authors: Mozilla
  licence: CC BY-SA 3.0
  repository: mozilla/legal-docs
  commit: f098c17556ff

protesilaos:
  title: Protesilaos Stavrou's essays
  authors: Protesilaos Stavrou
  licence: CC BY-SA 4.0
  repository: protesilaos/my-website
  commit: 75e3b00c692d

romanian-laws:
  title: Romanian laws
  authors: Government and Parliament of Romania; Legalize
  licence: MIT; the texts are other people's
  repository: legalize-dev/legalize-ro
  commit: e8fc74d60b88

capilnean:
  title: Titus Capilnean's blog
  authors: Titus Capilnean
  licence: MIT, in the name of the theme's author
  repository: tituscapilnean/tituscapilnean.github.io
  commit: 2dbf64570a5b

django-girls:
  title: Django Girls Tutorial
  authors: Django Girls and translators
  licence: CC BY-SA 4.0
  repository: DjangoGirls/tutorial
  commit: 71c4c3dad216

westwoodlabs:
  title: Westwoodlabs' minutes and statutes
  authors: Westwoodlabs e.V.
  licence: none stated
  repository: Westwoodlabs/wiki
  commit: e0ded39aed62

jurnal-tv:
  title: News of Jurnal TV
  authors: Jurnal TV
  licence: none stated; the texts are other people's
  repository: gavriil-f/ugthesis
  commit: bcfef3aa17c9

greek-laws:
  title: Greek laws
  authors: The Greek Government Gazette; Legalize
  licence: texts public domain; conversion MIT
  repository: legalize-dev/legalize-gr
  commit: 8e23b529ca78

basecamp:
  title: 37signals' policies
  authors: 37signals
  licence: CC BY 4.0
  repository: basecamp/policies
  commit: d39f6f17bbd9

eltec-ro:
  title: ELTeC, Romanian
  authors: Novelists named in each file; edited by Roxana Patras
  licence: texts public domain; markup CC BY 4.0
  repository: COST-ELTeC/ELTeC-rom
  commit: 418e9a9e92ad

covenant:
  title: Contributor Covenant
  authors: Coraline Ada Ehmke, contributors and translators
  licence: CC BY 4.0
  repository: EthicalSource/contributor_covenant
  commit: c104cdff077e

python-council:
  title: Python Steering Council updates
  authors: The Python Steering Council
  licence: none stated
  repository: python/steering-council
  commit: 62dc258189e7

eltec-pl:
  title: ELTeC, Polish
  authors: Novelists named in each file; edited by Joanna Byszuk, Jan Rybicki, Michał Woźniak
  licence: texts public domain; markup CC BY 4.0
  repository: COST-ELTeC/ELTeC-pol
  commit: 95fe196e3572

romanian-terms:
  title: A Romanian site's terms
  authors: The repository's owner
  licence: not checked
  repository: dianajanevieriu/MyProject
  commit: 3d276c76f1bb

polish-statute:
  title: A Polish association's statute
  authors: Stowarzyszenie im. Aleksandry Wachniewskiej
  licence: MIT, in the name of the theme's author
  repository: stoawach/stoawach.github.io
  commit: bbf2778891bd

reading-labels:
  title: The reading labels, questions and written examples in recipes/labels
  authors: This project
  licence: That of veinsum
  note: Model-labelled, and the written examples are model-written. No person has checked them

mmarco-minilm:
  title: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
  authors: The Sentence Transformers project, from Microsoft's multilingual MiniLMv2 and the mMARCO corpus
  licence: Apache-2.0
  note: The pretrained encoder, cut down to our languages' word pieces and quantised
  install: pip install '.[recipes]'
