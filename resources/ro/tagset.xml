<?xml version="1.0" encoding="UTF-8"?>
<!-- MULTEXT-East MSD tags, as the Romanian treebanks use them. -->
<tagset>
  <tag match="Z|PERIOD|COMMA|COLON|SCOLON|QUEST|EXCL|DASH|DBLQ|[LR]PAR|[^\w]+|PUNCT.*" pos="PUNCT"/>
  <tag match="Np.*" pos="PROPN"/>
  <tag match="N.*" pos="NOUN"/>
  <tag match="N.m.*" features="Gender=Masc"/>
  <tag match="N.f.*" features="Gender=Fem"/>
  <tag match="N..s.*" features="Number=Sing"/>
  <tag match="N..[pt].*" features="Number=Plur"/>
  <tag match="N....y.*" features="Definite=Def"/>
  <tag match="[PD]s.*" pos="DET" features="Poss=Yes|Person=3|PronType=Prs"/>
  <tag match="Pp.*" pos="PRON" features="PronType=Prs"/>
  <tag match="Px.*" pos="PRON" features="PronType=Prs|Reflex=Yes"/>
  <tag match="Pd.*" pos="PRON" features="PronType=Dem"/>
  <tag match="P[wrq].*" pos="PRON" features="PronType=Rel"/>
  <tag match="P.*" pos="PRON"/>
  <tag match="[DT].*" pos="DET"/>
  <tag match="A.*" pos="ADJ"/>
  <tag match="R.*" pos="ADV"/>
  <tag match="M.*" pos="NUM"/>
  <tag match="Va.*" pos="AUX"/>
  <tag match="V.*" pos="VERB"/>
  <tag match="V.[ismc].*" features="VerbForm=Fin"/>
  <tag match="V.n.*" features="VerbForm=Inf"/>
  <tag match="V.p.*" features="VerbForm=Part"/>
  <tag match="V.g.*" features="VerbForm=Ger"/>
  <tag match="S[pt].*|S" pos="ADP"/>
  <tag match="Cs.*" pos="SCONJ"/>
  <tag match="C[cr].*|C" pos="CCONJ"/>
  <tag match="Q.*" pos="PART"/>
  <tag match="I.*" pos="INTJ"/>
</tagset>
