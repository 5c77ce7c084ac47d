# How DKPro Core's types answer to ours. docs/interop.md explains the keys.
types: dkpro.xml
package: de.tudarmstadt.ukp.dkpro.core.api

paragraphs:
  heading: segmentation.type.Heading
  text: segmentation.type.Paragraph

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
  text: originalText
