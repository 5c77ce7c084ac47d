<?xml version="1.0" encoding="UTF-8"?>
<!-- STTS tags. -->
<tagset>
  <tag match="NN" pos="NOUN"/>
  <tag match="NE" pos="PROPN"/>
  <tag match="PPER" pos="PRON" features="PronType=Prs"/>
  <tag match="PPOS(AT|S)" pos="DET" features="Poss=Yes|Person=3|PronType=Prs"/>
  <tag match="PRF" pos="PRON" features="PronType=Prs|Reflex=Yes"/>
  <tag match="PREL(S|AT)" pos="PRON" features="PronType=Rel"/>
  <tag match="PW(S|AT)" pos="PRON" features="PronType=Int"/>
  <tag match="PDS" pos="PRON" features="PronType=Dem"/>
  <tag match="PIS" pos="PRON" features="PronType=Ind"/>
  <tag match="ART|PDAT|PID?AT" pos="DET"/>
  <tag match="ADJ[AD]" pos="ADJ"/>
  <tag match="ADV|PRO?AV|PAV|PWAV" pos="ADV"/>
  <tag match="CARD" pos="NUM"/>
  <tag match="V[AM].*" pos="AUX"/>
  <tag match="VV.*" pos="VERB"/>
  <tag match="V.(FIN|IMP)" features="VerbForm=Fin"/>
  <tag match="V.(INF|IZU)" features="VerbForm=Inf"/>
  <tag match="V.PP" features="VerbForm=Part"/>
  <tag match="AP.*" pos="ADP"/>
  <tag match="KON|KOKOM" pos="CCONJ"/>
  <tag match="KOU[SI]" pos="SCONJ"/>
  <tag match="PTK.*" pos="PART"/>
  <tag match="ITJ" pos="INTJ"/>
  <tag match="\$.*" pos="PUNCT"/>
</tagset>
