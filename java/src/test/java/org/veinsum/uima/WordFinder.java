package org.veinsum.uima;

import java.util.concurrent.locks.LockSupport;
import org.apache.uima.analysis_component.CasAnnotator_ImplBase;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Type;
import org.apache.uima.cas.text.AnnotationFS;

/** The engine of tests/interop/test_java_step.py: marks some words, or does what its text says. */
public class WordFinder extends CasAnnotator_ImplBase {
  @Override
  public void process(CAS cas) {
    String text = cas.getDocumentText();
    System.out.println("an engine may print");
    if (text.equals("raise")) {
      throw new IllegalStateException("out of ink");
    } else if (text.equals("die")) {
      Runtime.getRuntime().halt(7);
    }
    while (text.equals("hang")) {
      LockSupport.park();
    }
    Type found = cas.getTypeSystem().getType("test.Found");
    int margin = (Integer) getContext().getConfigParameterValue("margin");
    for (String word : (String[]) getContext().getConfigParameterValue("words")) {
      for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        AnnotationFS annotation = cas.createAnnotation(found, at, at + word.length() + margin);
        annotation.setStringValue(found.getFeatureByBaseName("jvm"), "" + ProcessHandle.current().pid());
        cas.addFsToIndexes(annotation);
      }
    }
  }
}
