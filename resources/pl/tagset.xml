<?xml version="1.0" encoding="UTF-8"?>
<!-- NKJP (Morfeusz) tags. -->
<tagset>
  <tag match="interp|[^\w]+|PUNCT.*" pos="PUNCT"/>
  <tag match="(subst|depr|ger)(:.*)?" pos="NOUN"/>
  <tag match="ppron(12|3)(:.*)?" pos="PRON" features="PronType=Prs"/>
  <tag match="siebie(:.*)?" pos="PRON" features="PronType=Prs|Reflex=Yes"/>
  <tag match="(adj[apc]?|pact|ppas)(:.*)?" pos="ADJ"/>
  <tag match="adv(:.*)?" pos="ADV"/>
  <tag match="num(col)?(:.*)?" pos="NUM"/>
  <tag match="(aglt|bedzie)(:.*)?" pos="AUX" features="VerbForm=Fin"/>
  <tag match="(fin|praet|impt|imps|winien|pred)(:.*)?" pos="VERB" features="VerbForm=Fin"/>
  <tag match="inf(:.*)?" pos="VERB" features="VerbForm=Inf"/>
  <tag match="(pcon|pant)(:.*)?" pos="VERB" features="VerbForm=Conv"/>
  <tag match="prep(:.*)?" pos="ADP"/>
  <tag match="conj" pos="CCONJ"/>
  <tag match="comp" pos="SCONJ"/>
  <tag match="(qub|part)(:.*)?" pos="PART"/>
  <tag match="interj" pos="INTJ"/>
  <tag match=".*:sg(:.*)?" features="Number=Sing"/>
  <tag match=".*:pl(:.*)?" features="Number=Plur"/>
  <tag match=".*:m[123](:.*)?" features="Gender=Masc"/>
  <tag match=".*:f(:.*)?" features="Gender=Fem"/>
  <tag match=".*:n[12]?(:.*)?" features="Gender=Neut"/>
  <tag match=".*:pri(:.*)?" features="Person=1"/>
  <tag match=".*:sec(:.*)?" features="Person=2"/>
  <tag match=".*:ter(:.*)?" features="Person=3"/>
</tagset>
