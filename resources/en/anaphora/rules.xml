<?xml version="1.0" encoding="UTF-8"?>
<rules extends="common">
  <!-- Relations and bodies are known by their possessor: "my father" and "her father" differ more often than not. -->
  <rule ID="possessed-noun" type="demoting" score="0.5">
    <constraint on="RE" attr="DET" val="possessive"/>
    <relation pred="equal" attrlist="LEMMA"/>
    <relation pred="notequal" attrlist="VOICE"/>
  </rule>

  <!-- He and she stand for persons, whom the text has usually named. -->
  <rule ID="unknown-person" type="demoting" score="1.5">
    <constraint on="RE" attr="SEX" val="male female"/>
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraintNeg on="DE" attr="SEM" val="person"/>
  </rule>
</rules>
