# How DKPro Core's types answer to ours. docs/interop.md explains the keys.
types: dkpro.xml
package: de.tudarmstadt.ukp.dkpro.core.api

paragraphs:
  heading: segmentation.type.Heading
  text: segmentation.type.Paragraph
paragraph_tag: divType

sentence: segmentation.type.Sentence

token:
  type: segmentation.type.Token
  lemma: [lemma.value]
  xpos: [pos.PosValue]
  pos: [pos.coarseValue]
  morph: [morph.value]
  features:
    Animacy: morph.animacy
    Aspect: morph.aspect
    Case: morph.case
    Definite: morph.definiteness
    Degree: morph.degree
    Gender: morph.gender
    Mood: morph.mood
    NumType: morph.numType
    Number: morph.number
    Person: morph.person
    Polarity: morph.negative
    Poss: morph.possessive
    PronType: morph.pronType
    Reflex: morph.reflex
    Tense: morph.tense
    VerbForm: morph.verbForm
    Voice: morph.voice
  holders:
    lemma: [segmentation.type.Lemma]
    morph: [lexmorph.type.morph.MorphologicalFeatures]
    pos: ["lexmorph.type.pos.POS_{tag}", lexmorph.type.pos.POS]
  tag_spellings: {CCONJ: CONJ}

dependency:
  type: syntax.type.dependency.Dependency
  root_type: syntax.type.dependency.ROOT
  governor: Governor
  dependent: Dependent
  relation: DependencyType
  fixed: {flavor: basic}
  # DKPro names its subtypes after Stanford's relations, from which UD's grew.
  subtypes:
    acl:relcl: syntax.type.dependency.RCMOD
    advcl: syntax.type.dependency.ADVCL
    advmod: syntax.type.dependency.ADVMOD
    amod: syntax.type.dependency.AMOD
    appos: syntax.type.dependency.APPOS
    aux: syntax.type.dependency.AUX0
    aux:pass: syntax.type.dependency.AUXPASS
    cc: syntax.type.dependency.CC
    cc:preconj: syntax.type.dependency.PRECONJ
    ccomp: syntax.type.dependency.CCOMP
    compound: syntax.type.dependency.NN
    compound:prt: syntax.type.dependency.PRT
    conj: syntax.type.dependency.CONJ
    cop: syntax.type.dependency.COP
    csubj: syntax.type.dependency.CSUBJ
    csubj:pass: syntax.type.dependency.CSUBJPASS
    dep: syntax.type.dependency.DEP
    det: syntax.type.dependency.DET
    det:predet: syntax.type.dependency.PREDET
    expl: syntax.type.dependency.EXPL
    fixed: syntax.type.dependency.MWE
    iobj: syntax.type.dependency.IOBJ
    mark: syntax.type.dependency.MARK
    nmod:poss: syntax.type.dependency.POSS
    nsubj: syntax.type.dependency.NSUBJ
    nsubj:pass: syntax.type.dependency.NSUBJPASS
    nummod: syntax.type.dependency.NUM
    obj: syntax.type.dependency.DOBJ
    obl:agent: syntax.type.dependency.AGENT
    obl:npmod: syntax.type.dependency.NPADVMOD
    obl:tmod: syntax.type.dependency.TMOD
    parataxis: syntax.type.dependency.PARATAXIS
    punct: syntax.type.dependency.PUNCT
    xcomp: syntax.type.dependency.XCOMP

names:
  type: ner.type.NamedEntity
  value: value
  subtypes:
    PER: ner.type.Person
    LOC: ner.type.Location
    ORG: ner.type.Organization

noun_phrase:
  type: syntax.type.constituent.Constituent
  subtype: syntax.type.constituent.NP
  label: constituentType
  parent: parent
  children: children

chain:
  type: coref.type.CoreferenceChain
  first: first
  link_type: coref.type.CoreferenceLink
  next: next
  kind: referenceType

tree:
  leaf_type: discourse.type.rst.EDU
  node_type: discourse.type.rst.DiscourseRelation
  left: arg1
  right: arg2
  role: unitType
  relation: relationType
  text: originalText
