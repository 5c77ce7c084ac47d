package org.veinsum.uima;

import java.io.FileInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Feature;
import org.apache.uima.cas.FeatureStructure;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiSerializationSharedData;
import org.apache.uima.cas.text.AnnotationFS;
import org.apache.uima.util.XMLInputSource;

/**
 * Runs the public methods of a subclass in one JVM, in the folder that tests/interop/test_java_engine.py has
 * prepared, and prints each one's outcome for it.
 */
abstract class Scenarios {
  static final String OURS = "uaic.uimatypes.";

  interface Action {
    void run() throws Exception;
  }

  public static void main(String[] classNames) throws Exception {
    for (String className : classNames) {
      Object scenarios = Class.forName("org.veinsum.uima." + className).getDeclaredConstructor().newInstance();
      for (Method method : scenarios.getClass().getDeclaredMethods()) {
        if (Modifier.isPublic(method.getModifiers())) {
          try {
            method.invoke(scenarios);
            System.out.println(method.getName() + "\tok");
          } catch (InvocationTargetException failure) {
            failure.getCause().printStackTrace();
            System.out.println(method.getName() + "\t" + rootCause(failure).toString().replace('\n', ' '));
          }
        }
      }
    }
  }

  static AnalysisEngine engine(String descriptor, Object... namesAndValues) throws Exception {
    AnalysisEngineDescription description =
        UIMAFramework.getXMLParser().parseAnalysisEngineDescription(new XMLInputSource(descriptor));
    for (int i = 0; i < namesAndValues.length; i += 2) {
      description
          .getMetaData()
          .getConfigurationParameterSettings()
          .setParameterValue((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return UIMAFramework.produceAnalysisEngine(description);
  }

  static String read(String file) throws Exception {
    return Files.readString(Path.of(file));
  }

  static void loadStrictly(String file, CAS cas) throws Exception {
    try (InputStream xmi = new FileInputStream(file)) {
      XmiCasDeserializer.deserialize(xmi, cas, false);
    }
  }

  static void save(CAS cas, String file) throws Exception {
    Files.writeString(Path.of(file), XmiText.of(cas, new XmiSerializationSharedData()));
  }

  static List<AnnotationFS> select(CAS cas, String type) {
    List<AnnotationFS> found = new ArrayList<>();
    for (AnnotationFS annotation : cas.getAnnotationIndex(cas.getTypeSystem().getType(type))) {
      found.add(annotation);
    }
    return found;
  }

  static Feature feature(FeatureStructure structure, String name) {
    return structure.getType().getFeatureByBaseName(name);
  }

  static String value(FeatureStructure structure, String name) {
    return structure.getFeatureValueAsString(feature(structure, name));
  }

  static FeatureStructure target(FeatureStructure structure, String name) {
    return structure.getFeatureValue(feature(structure, name));
  }

  static void expect(Object expected, Object actual) {
    if (!Objects.equals(expected, actual)) {
      throw new AssertionError("expected " + expected + " but got " + actual);
    }
  }

  static void expectFailure(Class<?> kind, String words, Action action) {
    try {
      action.run();
    } catch (Exception error) {
      expect(kind, error.getClass());
      expect(true, rootCause(error) instanceof VeinsumException);
      String message = rootCause(error).getMessage();
      expect(words, message.contains(words) ? words : message);
      return;
    }
    throw new AssertionError("no failure with '" + words + "'");
  }

  private static Throwable rootCause(Throwable error) {
    return error.getCause() == null ? error : rootCause(error.getCause());
  }
}
