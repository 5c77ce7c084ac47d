# How U-Compare's types answer to ours. docs/interop.md explains the keys.
types: ucompare.xml
package: org.u_compare.shared

paragraphs:
  caption: document.text.Caption
  heading: document.text.Heading
  text: document.text.Paragraph

sentence: syntactic.Sentence

token:
  type: syntactic.RichToken
  supertype: syntactic.Token
  lemma: [base]
  # `pos` points to a label, whose type is the tag unless it is an UnknownPOS.
  xpos: [posString, pos.posType, pos]
  holders:
    pos: ["label.penn.pos.release.{tag}", label.penn.pos.UnknownPOS]

names:
  type: semantic.NamedEntity
  subtypes:
    PER: semantic.Person
    LOC: semantic.Place

noun_phrase:
  type: syntactic.Constituent
  label: label
  label_type: label.penn.bracket.release.NP
  parent: parent
  children: children
