<?xml version="1.0" encoding="UTF-8"?>
<!-- BulTreeBank tags. -->
<tagset>
  <tag match="punct|[^\w]+|PUNCT.*" pos="PUNCT"/>
  <tag match="Np.*|H.*" pos="PROPN"/>
  <tag match="N.*" pos="NOUN"/>
  <tag match="N.m.*" features="Gender=Masc"/>
  <tag match="N.f.*" features="Gender=Fem"/>
  <tag match="N.n.*" features="Gender=Neut"/>
  <tag match="N..s.*" features="Number=Sing"/>
  <tag match="N..[ptl].*" features="Number=Plur"/>
  <tag match="N...[dfh].*|A..[dfh]|A-p[d]" features="Definite=Def"/>
  <tag match="Ppx.*" pos="PRON" features="PronType=Prs|Reflex=Yes"/>
  <tag match="Pp.*" pos="PRON" features="PronType=Prs"/>
  <tag match="Ps.*" pos="DET" features="Poss=Yes|Person=3|PronType=Prs"/>
  <tag match="Pd.*" pos="DET" features="PronType=Dem"/>
  <tag match="P[ri].*" pos="PRON" features="PronType=Rel"/>
  <tag match="P.*" pos="PRON"/>
  <tag match="A.*" pos="ADJ"/>
  <tag match="D.*" pos="ADV"/>
  <tag match="M.*" pos="NUM"/>
  <tag match="V[xyi].*" pos="AUX"/>
  <tag match="V.*" pos="VERB"/>
  <tag match="V...[fz].*" features="VerbForm=Fin"/>
  <tag match="V...c.*" features="VerbForm=Part"/>
  <tag match="V...g.*" features="VerbForm=Conv"/>
  <tag match="R" pos="ADP"/>
  <tag match="Cs" pos="SCONJ"/>
  <tag match="C.*" pos="CCONJ"/>
  <tag match="T.*" pos="PART"/>
  <tag match="I" pos="INTJ"/>
</tagset>
