<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <!-- What cannot be. These bind the learned ranker too. -->
  <rule ID="agreement" type="demolishing">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="different" attrlist="AGR"/>
  </rule>
  <rule ID="sex" type="demolishing">
    <relation pred="different" attrlist="SEX"/>
  </rule>
  <rule ID="other-given-name" type="demolishing">
    <relation pred="different" attrlist="GIVEN"/>
    <relation pred="notequal" attrlist="FULLNAME"/>
  </rule>
  <rule ID="co-arguments" type="demolishing">
    <relation pred="equal" attrlist="ARGUMENT_OF"/>
    <constraintNeg on="RE" attr="FORM" val="reflexive"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="notequal" attrlist="IDENTITY"/>
  </rule>
  <rule ID="speaker-is-not-third" type="demolishing">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <constraintNeg on="DE" attr="PERSON" val="3"/>
  </rule>
  <rule ID="other-speaker" type="demolishing">
    <relation pred="different" attrlist="SPEAKER"/>
  </rule>

  <!-- What must be. -->
  <rule ID="same-name" type="certifying">
    <relation pred="equal" attrlist="FULLNAME"/>
  </rule>
  <rule ID="reflexive" type="certifying">
    <constraint on="RE" attr="FORM" val="reflexive"/>
    <relation pred="equal" attrlist="CLAUSE:SUBJECT_OF"/>
  </rule>
  <rule ID="predicate-noun" type="certifying">
    <constraint on="RE" attr="ROLE" val="predicate"/>
    <relation pred="equal" attrlist="IDENTITY"/>
    <constraintNeg on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="DE" attr="TYPE" val="name noun"/>
  </rule>
  <rule ID="same-speaker" type="certifying">
    <constraint on="RE" attr="PERSON" val="1 2"/>
    <relation pred="equal" attrlist="PERSON VOICE"/>
    <relation pred="equal" attrlist="AGR"/>
    <constraint on="DE" attr="TYPE" val="pronoun"/>
  </rule>
  <rule ID="quoted-speaker" type="certifying">
    <constraint on="RE" attr="PERSON" val="1"/>
    <constraint on="RE" attr="NUM" val="sing"/>
    <relation pred="equal" attrlist="VOICE:SPEAKS"/>
  </rule>
  <rule ID="speaker-named-after" type="promoting" score="4">
    <relation pred="equal" attrlist="SPEAKS:VOICE"/>
    <constraint on="DE" attr="PERSON" val="1"/>
    <constraint on="DE" attr="NUM" val="sing"/>
    <constraint on="RE" attr="NUM" val="sing"/>
  </rule>

  <!-- Third-person pronouns and dropped subjects. -->
  <rule ID="pronoun" type="promoting" score="2">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="AGR"/>
    <constraint on="DE" attr="PERSON" val="3"/>
  </rule>
  <rule ID="same-sentence" type="promoting" score="1.5">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="SENTENCE"/>
  </rule>
  <rule ID="previous-sentence" type="promoting" score="1">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="PREVIOUS:SENTENCE"/>
  </rule>
  <rule ID="own-subject" type="promoting" score="1">
    <constraint on="RE" attr="FORM" val="possessive"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="CLAUSE:SUBJECT_OF"/>
  </rule>
  <rule ID="matrix-subject" type="promoting" score="1">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="MATRIX:SUBJECT_OF"/>
  </rule>
  <rule ID="sentence-subject" type="promoting" score="0.5">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="SENTENCE:SUBJECT_IN"/>
  </rule>
  <rule ID="previous-topic" type="promoting" score="1.5">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="PREVIOUS:TOPIC_IN"/>
  </rule>
  <rule ID="cataphora" type="promoting" score="1">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="AWAITS"/>
  </rule>
  <rule ID="pronominalised" type="promoting" score="1">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <constraint on="DE" attr="TYPE" val="pronoun"/>
  </rule>
  <rule ID="been-subject" type="promoting" score="0.5">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <constraint on="DE" attr="ROLE" val="subject"/>
  </rule>
  <rule ID="same-sex" type="promoting" score="1.5">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="SEX"/>
  </rule>
  <rule ID="same-gender" type="promoting" score="0.5">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="GEN"/>
  </rule>
  <rule ID="same-class" type="promoting" score="1">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="SEM"/>
  </rule>
  <rule ID="other-class" type="demoting" score="3">
    <relation pred="different" attrlist="SEM"/>
  </rule>
  <rule ID="other-number" type="demoting" score="3">
    <relation pred="different" attrlist="NUM"/>
  </rule>
  <rule ID="other-gender" type="demoting" score="1">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="different" attrlist="GEN"/>
  </rule>
  <rule ID="time" type="demoting" score="2">
    <constraint on="RE" attr="TYPE" val="pronoun"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <constraint on="DE" attr="SEM" val="time"/>
  </rule>
  <rule ID="demonstrative-pronoun" type="demoting" score="3">
    <constraint on="RE" attr="FORM" val="demonstrative"/>
    <constraint on="DE" attr="PERSON" val="3"/>
  </rule>
  <rule ID="own-clause" type="demoting" score="2">
    <constraint on="RE" attr="FORM" val="personal zero"/>
    <constraint on="RE" attr="PERSON" val="3"/>
    <relation pred="equal" attrlist="CLAUSE:SUBJECT_OF"/>
  </rule>

  <!-- Names and their short forms. -->
  <rule ID="short-name" type="promoting" score="4">
    <constraint on="RE" attr="TYPE" val="name"/>
    <relation pred="equal" attrlist="LEMMA:NAME"/>
    <constraint on="DE" attr="SEM" val="person"/>
  </rule>
  <rule ID="shared-name" type="promoting" score="1.5">
    <relation pred="equal" attrlist="NAME"/>
  </rule>
  <rule ID="acronym" type="promoting" score="4">
    <constraint on="RE" attr="TYPE" val="name"/>
    <relation pred="equal" attrlist="FULLNAME:INITIALS"/>
  </rule>
  <rule ID="other-name" type="demoting" score="3">
    <relation pred="different" attrlist="NAME"/>
    <relation pred="notequal" attrlist="FULLNAME:INITIALS"/>
  </rule>

  <!-- Descriptions. -->
  <rule ID="same-head" type="promoting" score="1.5">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <relation pred="equal" attrlist="LEMMA"/>
  </rule>
  <rule ID="same-words" type="promoting" score="1">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <relation pred="equal" attrlist="TEXT"/>
  </rule>
  <rule ID="definite-repeated" type="promoting" score="2">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <constraint on="RE" attr="DET" val="definite demonstrative possessive"/>
    <relation pred="equal" attrlist="LEMMA"/>
  </rule>
  <rule ID="definite-alias" type="promoting" score="3.5">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <constraint on="RE" attr="DET" val="definite demonstrative"/>
    <relation pred="equal" attrlist="LEMMA:ALIAS"/>
  </rule>
  <rule ID="definite-compound" type="promoting" score="0.5">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <constraint on="RE" attr="DET" val="definite demonstrative"/>
    <relation pred="equal" attrlist="ENDING"/>
  </rule>
  <rule ID="definite-class" type="promoting" score="1.5">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <constraint on="RE" attr="DET" val="definite demonstrative"/>
    <constraint on="RE" attr="SEM" val="person organization place"/>
    <relation pred="equal" attrlist="SEM NUM"/>
    <constraint on="DE" attr="TYPE" val="name"/>
  </rule>
  <rule ID="definite-topic" type="promoting" score="2">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <constraint on="RE" attr="DET" val="definite demonstrative"/>
    <constraint on="RE" attr="SEM" val="person organization place"/>
    <relation pred="equal" attrlist="SEM PREVIOUS:TOPIC_IN"/>
  </rule>
  <rule ID="same-modifier" type="promoting" score="0.5">
    <relation pred="equal" attrlist="MODIFIERS"/>
  </rule>
  <rule ID="other-modifier" type="demoting" score="2">
    <constraint on="RE" attr="TYPE" val="noun"/>
    <relation pred="equal" attrlist="LEMMA"/>
    <relation pred="different" attrlist="MODIFIERS"/>
  </rule>
  <rule ID="indefinite" type="demoting" score="2">
    <constraint on="RE" attr="DET" val="indefinite quantified"/>
    <constraint on="DE" attr="PERSON" val="3"/>
  </rule>
</rules>
