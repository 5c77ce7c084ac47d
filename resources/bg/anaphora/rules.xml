<?xml version="1.0" encoding="UTF-8"?>
<rules extends="common">
  <!-- A dropped subject goes on with the subject before it. -->
  <rule ID="zero-keeps-subject" type="promoting" score="0.5">
    <constraint on="RE" attr="FORM" val="zero"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="PREVIOUS:TOPIC_IN"/>
  </rule>

  <!-- The subject's own things take "свой" or "си", so "негов" and "му" point elsewhere. -->
  <rule ID="not-own-possessive" type="demoting" score="3">
    <constraint on="RE" attr="FORM" val="possessive"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="CLAUSE:SUBJECT_OF"/>
  </rule>
</rules>
