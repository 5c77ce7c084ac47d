<?xml version="1.0" encoding="UTF-8"?>
<!-- JCasGen takes only files inside the Maven project, so this one imports our type systems. -->
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <imports>
    <import location="../../../../typesystem/uaic.uimatypes.xml"/>
    <import location="../../../../typesystem/uaic.citations.xml"/>
  </imports>
</typeSystemDescription>
