package org.veinsum.uima;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_component.CasAnnotator_ImplBase;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Feature;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.cas.impl.AllowPreexistingFS;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiSerializationSharedData;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.metadata.FeatureDescription;
import org.apache.uima.resource.metadata.TypeDescription;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.Level;
import org.apache.uima.util.TypeSystemUtil;
import org.xml.sax.SAXException;

/**
 * Runs a veinsum pipeline in a Python worker that lives as long as the engine, and merges what it changes
 * into the caller's CAS. After a failure the CAS is as it was, and the engine takes the next one.
 *
 * <p>A parameter named STEP.PARAM, such as {@code summary.words}, is passed to that step.
 */
public class VeinsumAnnotator extends CasAnnotator_ImplBase {
  /** A built-in pipeline, the path of a YAML file, or a pipeline as one line of JSON. */
  public static final String PARAM_PIPELINE = "pipeline";

  /** Overrides the CAS's language. */
  public static final String PARAM_LANGUAGE = "language";

  /** Strings of the form STEP.PARAM=VALUE, as after {@code --set}. */
  public static final String PARAM_SETTINGS = "settings";

  /** A Python that has veinsum. By default $VEINSUM_PYTHON, or else python3. */
  public static final String PARAM_PYTHON = "python";

  /** How long one document may take. */
  public static final String PARAM_TIMEOUT_SECONDS = "timeoutSeconds";

  private static final int DEFAULT_TIMEOUT_SECONDS = 600;
  private static final int SECONDS_TO_START = 600;

  private Worker worker;
  private TypeSystem typesOfWorker;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    try {
      start();
    } catch (VeinsumException error) {
      throw new ResourceInitializationException(error);
    }
  }

  @Override
  public void process(CAS cas) throws AnalysisEngineProcessException {
    try {
      var ids = new XmiSerializationSharedData();
      String xmi = XmiText.of(cas, ids);
      int lastId = ids.getMaxXmiId();
      String changes;
      try {
        changes = ask(cas, xmi, lastId);
      } catch (Worker.Died death) {
        log(death.getMessage());
        changes = ask(cas, xmi, lastId);
      }
      XmiCasDeserializer.deserialize(
          new ByteArrayInputStream(changes.getBytes(UTF_8)), cas, false, ids, lastId, AllowPreexistingFS.allow);
    } catch (VeinsumException | SAXException | IOException error) {
      throw new AnalysisEngineProcessException(error);
    }
  }

  @Override
  public void destroy() {
    if (worker != null) {
      worker.stop();
    }
    super.destroy();
  }

  private void start() throws VeinsumException {
    String python = System.getenv().getOrDefault("VEINSUM_PYTHON", "python3");
    worker = new Worker(parameter(PARAM_PYTHON, python), this::log);
    typesOfWorker = null;
    var request = new ArrayList<>(List.of("start"));
    for (String name : getContext().getConfigParameterNames()) {
      Object value = getContext().getConfigParameterValue(name);
      if (value instanceof Object[] items) {
        for (Object item : items) {
          request.addAll(List.of(name + "[]", item.toString()));
        }
      } else if (value != null) {
        request.addAll(List.of(name, value.toString()));
      }
    }
    try {
      worker.ask(request, SECONDS_TO_START);
    } catch (VeinsumException error) {
      worker.stop();
      throw error;
    }
  }

  private String ask(CAS cas, String xmi, int lastId) throws VeinsumException, SAXException, IOException {
    if (!worker.isAlive()) {
      start();
    }
    if (typesOfWorker != cas.getTypeSystem()) {
      worker.ask(List.of("types", describe(cas.getTypeSystem())), SECONDS_TO_START);
      typesOfWorker = cas.getTypeSystem();
    }
    int timeout = Integer.parseInt(parameter(PARAM_TIMEOUT_SECONDS, DEFAULT_TIMEOUT_SECONDS));
    return worker.ask(List.of("process", xmi, cas.getViewName(), String.valueOf(lastId)), timeout);
  }

  private static String describe(TypeSystem types) throws SAXException, IOException {
    TypeSystemDescription description = TypeSystemUtil.typeSystem2TypeSystemDescription(types);
    // UIMA 2 leaves this flag out, although it decides how an array is written.
    for (TypeDescription type : description.getTypes()) {
      for (FeatureDescription described : type.getFeatures()) {
        Feature feature = types.getType(type.getName()).getFeatureByBaseName(described.getName());
        described.setMultipleReferencesAllowed(feature.isMultipleReferencesAllowed());
      }
    }
    var xml = new StringWriter();
    description.toXML(xml);
    return xml.toString();
  }

  private String parameter(String name, Object fallback) {
    Object value = getContext().getConfigParameterValue(name);
    return (value == null ? fallback : value).toString();
  }

  /** UIMA 3's Logger extends SLF4J's. By reflection, this class compiles against UIMA's jar alone. */
  private void log(String line) {
    try {
      Method getLogger = UimaContext.class.getMethod("getLogger");
      Method log = getLogger.getReturnType().getMethod("log", Level.class, String.class);
      log.invoke(getLogger.invoke(getContext()), Level.WARNING, line);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }
}
