<?xml version="1.0" encoding="UTF-8"?>
<rules extends="common">
  <!-- A dropped subject goes on with the subject before it. -->
  <rule ID="zero-keeps-subject" type="promoting" score="0.5">
    <constraint on="RE" attr="FORM" val="zero"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="PREVIOUS:TOPIC_IN"/>
  </rule>

  <!-- A strong subject pronoun turns away from the topic. -->
  <rule ID="topic-shift" type="demoting" score="1">
    <constraint on="RE" attr="LEMMA" val="αυτος αυτη εκεινος εκεινη"/>
    <constraint on="RE" attr="ROLE" val="subject"/>
    <relation pred="equal" attrlist="PREVIOUS:TOPIC_IN"/>
  </rule>
</rules>
