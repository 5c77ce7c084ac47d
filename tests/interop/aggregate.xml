<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="finder"><import location="word_finder.xml"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>NameFinder</name>
    <configurationParameters>
      <configurationParameter>
        <name>names</name><type>String</type><multiValued>true</multiValued><mandatory>true</mandatory>
        <overrides><parameter>finder/words</parameter></overrides>
      </configurationParameter>
    </configurationParameters>
    <flowConstraints><fixedFlow><node>finder</node></fixedFlow></flowConstraints>
  </analysisEngineMetaData>
</analysisEngineDescription>
