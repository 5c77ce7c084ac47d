<?xml version="1.0" encoding="UTF-8"?>
<!-- ILSP (PAROLE) tags. -->
<tagset>
  <tag match="P?TERM.*|[OC]PUNCT|[^\w]+|PUNCT.*" pos="PUNCT"/>
  <tag match="NoPr.*" pos="PROPN"/>
  <tag match="No.*" pos="NOUN"/>
  <tag match="PnPo.*" pos="PRON" features="Poss=Yes|PronType=Prs"/>
  <tag match="PnPe.*" pos="PRON" features="PronType=Prs"/>
  <tag match="PnDm.*" pos="PRON" features="PronType=Dem"/>
  <tag match="Pn(Re|Ri|Ir).*" pos="PRON" features="PronType=Rel"/>
  <tag match="Pn.*" pos="PRON"/>
  <tag match="At.*" pos="DET"/>
  <tag match="Aj.*" pos="ADJ"/>
  <tag match="Ad.*" pos="ADV"/>
  <tag match="Nm.*|DIG" pos="NUM"/>
  <tag match="Vb.*" pos="VERB"/>
  <tag match="VbMn(Id|Mp).*|VbIs.*" features="VerbForm=Fin"/>
  <tag match="VbMnPp.*" features="VerbForm=Part"/>
  <tag match="VbMnNf.*" features="VerbForm=Inf"/>
  <tag match="As.*" pos="ADP"/>
  <tag match="CjSb" pos="SCONJ"/>
  <tag match="Cj.*" pos="CCONJ"/>
  <tag match="Pt.*" pos="PART"/>
  <tag match="Ij" pos="INTJ"/>
  <tag match="(No|Pn|Aj)..Ma.*" features="Gender=Masc"/>
  <tag match="(No|Pn|Aj)..Fe.*" features="Gender=Fem"/>
  <tag match="(No|Pn|Aj)..Ne.*" features="Gender=Neut"/>
  <tag match=".*Sg.*" features="Number=Sing"/>
  <tag match=".*Pl.*" features="Number=Plur"/>
  <tag match=".*01.*" features="Person=1"/>
  <tag match=".*02.*" features="Person=2"/>
  <tag match=".*03.*" features="Person=3"/>
</tagset>
