<?xml version="1.0" encoding="UTF-8"?>
<rules extends="common">
  <!-- "Es" and "das" mostly stand for a whole statement, or for nothing. -->
  <rule ID="neuter-es" type="demoting" score="1.5">
    <constraint on="RE" attr="LEMMA" val="es"/>
    <constraint on="DE" attr="TYPE" val="noun name"/>
  </rule>

  <!-- "Dieser" and "der" turn away from the topic. -->
  <rule ID="topic-shift" type="demoting" score="2">
    <constraint on="RE" attr="LEMMA" val="dieser diese diesem diesen der die dessen deren"/>
    <relation pred="equal" attrlist="PREVIOUS:TOPIC_IN"/>
  </rule>
</rules>
