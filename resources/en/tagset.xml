<?xml version="1.0" encoding="UTF-8"?>
<!-- Penn Treebank tags. -->
<tagset>
  <tag match="NN" pos="NOUN" features="Number=Sing"/>
  <tag match="NNS" pos="NOUN" features="Number=Plur"/>
  <tag match="NNP|NP" pos="PROPN" features="Number=Sing"/>
  <tag match="NNPS|NPS" pos="PROPN" features="Number=Plur"/>
  <tag match="PRP|PP" pos="PRON" features="PronType=Prs"/>
  <tag match="PRP\$|PP\$" pos="PRON" features="Poss=Yes|Person=3|PronType=Prs"/>
  <tag match="WP\$?|WDT" pos="PRON" features="PronType=Rel"/>
  <tag match="EX" pos="PRON" features="PronType=Exs"/>
  <tag match="DT|PDT" pos="DET"/>
  <tag match="JJ[RS]?" pos="ADJ"/>
  <tag match="RB[RS]?|WRB" pos="ADV"/>
  <tag match="CD" pos="NUM"/>
  <tag match="MD" pos="AUX" features="VerbForm=Fin"/>
  <tag match="V[BVH]" pos="VERB" features="VerbForm=Inf"/>
  <tag match="V[BVH]D" pos="VERB" features="Tense=Past|VerbForm=Fin"/>
  <tag match="V[BVH]P" pos="VERB" features="Tense=Pres|VerbForm=Fin"/>
  <tag match="V[BVH]Z" pos="VERB" features="Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"/>
  <tag match="V[BVH]G" pos="VERB" features="VerbForm=Ger"/>
  <tag match="V[BVH]N" pos="VERB" features="VerbForm=Part"/>
  <tag match="IN|RP" pos="ADP"/>
  <tag match="CC" pos="CCONJ"/>
  <tag match="TO|POS" pos="PART"/>
  <tag match="UH" pos="INTJ"/>
  <tag match="SYM|\$" pos="SYM"/>
  <tag match="-[LR]RB-|HYPH|SENT|[^\w]+|PUNCT.*" pos="PUNCT"/>
</tagset>
