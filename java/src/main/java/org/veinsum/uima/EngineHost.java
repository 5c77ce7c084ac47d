package org.veinsum.uima;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.uima.ResourceSpecifierFactory;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.apache.uima.analysis_engine.metadata.SofaMapping;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiSerializationSharedData;
import org.apache.uima.pear.tools.PackageBrowser;
import org.apache.uima.pear.tools.PackageInstaller;
import org.apache.uima.resource.ResourceManager;
import org.apache.uima.resource.metadata.Capability;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.apache.uima.resource.metadata.Import;
import org.apache.uima.resource.metadata.ResourceMetaData;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.FileUtils;
import org.apache.uima.util.XMLInputSource;

/** The JVM behind a pipeline's {@code java} step: one engine, and one CAS after another from Python. */
public final class EngineHost {
  private final ResourceSpecifierFactory factory = UIMAFramework.getResourceSpecifierFactory();
  private final ResourceManager resources = UIMAFramework.newDefaultResourceManager();
  private AnalysisEngineDescription description;
  private AnalysisEngine engine;
  private CAS cas;

  /** The argument is a scratch folder. It is removed here, since a pool's Python may end without a word. */
  public static void main(String[] arguments) throws IOException {
    var channel = new Channel(System.in, new FileOutputStream(FileDescriptor.out));
    System.setOut(System.err);
    var host = new EngineHost();
    try {
      while (true) {
        channel.send(host.answer(channel.receive()));
      }
    } catch (EOFException _) { // Python is done.
      List<String> last = host.answer(List.of("finish"));
      FileUtils.deleteRecursive(new File(arguments[0]));
      System.err.println(last.getLast());
      System.exit(last.getFirst().equals("ok") ? 0 : 1);
    }
  }

  private List<String> answer(List<String> request) {
    try {
      return List.of("ok", obey(request.getFirst(), request.subList(1, request.size())));
    } catch (Exception | LinkageError | StackOverflowError error) {
      Set<String> causes = new LinkedHashSet<>();
      for (Throwable cause = error; cause != null; cause = cause.getCause()) {
        boolean plain = cause.getClass().getName().startsWith("org.apache.uima.") || cause instanceof Mistake;
        causes.add(plain ? cause.getMessage() : cause.toString());
      }
      causes.remove(null);
      return List.of("error", String.join(": ", causes));
    }
  }

  private String obey(String verb, List<String> arguments) throws Exception {
    switch (verb) {
      case "file" -> description = parse(new XMLInputSource(new File(arguments.getFirst())));
      case "name" -> description = parse(onClassPath(arguments.getFirst()));
      case "pear" -> install(new File(arguments.getFirst()), new File(arguments.getLast()));
      case "set" -> set(arguments.getFirst(), arguments.subList(1, arguments.size()));
      case "types" -> createCas(arguments.getFirst());
      case "start" -> {
        return start(arguments.getFirst());
      }
      case "process" -> {
        return process(arguments.getFirst());
      }
      default -> finish();
    }
    return "";
  }

  private XMLInputSource onClassPath(String name) throws Exception {
    Import byName = factory.createImport();
    byName.setName(name);
    return new XMLInputSource(byName.findAbsoluteUrl(resources));
  }

  private void createCas(String typeSystem) throws Exception {
    var source = new XMLInputSource(stream(typeSystem), null);
    TypeSystemDescription types = UIMAFramework.getXMLParser().parseTypeSystemDescription(source);
    cas = CasCreationUtils.createCas(List.of(engine.getMetaData(), types), null, resources);
  }

  private String process(String xmi) throws Exception {
    var ids = new XmiSerializationSharedData();
    XmiCasDeserializer.deserialize(stream(xmi), cas, false, ids);
    engine.process(cas);
    return XmiText.of(cas, ids);
  }

  private void finish() throws Exception {
    if (engine != null) {
      engine.collectionProcessComplete();
      engine.destroy();
    }
  }

  private static AnalysisEngineDescription parse(XMLInputSource source) throws Exception {
    return UIMAFramework.getXMLParser().parseAnalysisEngineDescription(source);
  }

  /** The JVM serves this engine alone, so the PEAR needs no wrapper, and its parameters stay open. */
  private void install(File pear, File folder) throws Exception {
    PackageBrowser installed = PackageInstaller.installPackage(folder, pear, false);
    resources.setExtensionClassPath(installed.buildComponentClassPath(), true);
    if (installed.getComponentDataPath() != null) {
      resources.setDataPath(installed.getComponentDataPath());
    }
    System.getProperties().putAll(installed.getComponentEnvVars());
    description = parse(new XMLInputSource(installed.getInstallationDescriptor().getMainComponentDesc()));
  }

  private void set(String name, List<String> values) throws Mistake {
    ResourceMetaData metadata = description.getMetaData();
    ConfigurationParameter parameter =
        metadata.getConfigurationParameterDeclarations().getConfigurationParameter(null, name);
    if (parameter == null) {
      Set<String> names = new TreeSet<>();
      for (ConfigurationParameter each :
          metadata.getConfigurationParameterDeclarations().getConfigurationParameters()) {
        names.add(each.getName());
      }
      throw new Mistake("there is no parameter '" + name + "' among " + names);
    }
    try {
      Object[] typed = convert(parameter.getType(), values.stream());
      if (!parameter.isMultiValued() && typed.length != 1) {
        throw new Mistake("the parameter '" + name + "' takes one value, not a list");
      }
      Object value = parameter.isMultiValued() ? typed : typed[0];
      metadata.getConfigurationParameterSettings().setParameterValue(name, value);
    } catch (IllegalArgumentException _) {
      throw new Mistake("the parameter '" + name + "' takes " + parameter.getType() + " values, not " + values);
    }
  }

  private static Object[] convert(String type, Stream<String> values) {
    return switch (type) {
      case "Boolean" -> values.map(EngineHost::truth).toArray(Boolean[]::new);
      case "Integer" -> values.map(Integer::valueOf).toArray(Integer[]::new);
      case "Long" -> values.map(Long::valueOf).toArray(Long[]::new);
      case "Float" -> values.map(Float::valueOf).toArray(Float[]::new);
      case "Double" -> values.map(Double::valueOf).toArray(Double[]::new);
      default -> values.toArray(String[]::new);
    };
  }

  private static Boolean truth(String value) {
    if (!value.matches("(?i)true|false")) {
      throw new IllegalArgumentException(value);
    }
    return Boolean.valueOf(value);
  }

  /** Makes the engine, and returns its type system with the imports resolved. */
  private String start(String view) throws Exception {
    AnalysisEngineDescription mapped = view.equals(CAS.NAME_DEFAULT_SOFA) ? description : onView(view);
    engine = UIMAFramework.produceAnalysisEngine(mapped, resources, null);
    TypeSystemDescription types = engine.getAnalysisEngineMetaData().getTypeSystem();
    types = types == null ? factory.createTypeSystemDescription() : types;
    types.resolveImports(resources);
    var xml = new StringWriter();
    types.toXML(xml);
    return xml.toString();
  }

  /** UIMA gives an engine another default view only through an aggregate's sofa mapping. */
  private AnalysisEngineDescription onView(String view) {
    FixedFlow flow = factory.createFixedFlow();
    flow.setFixedFlow(new String[] {"engine"});
    SofaMapping mapping = factory.createSofaMapping();
    mapping.setComponentKey("engine");
    mapping.setAggregateSofaName(view);
    Capability capability = factory.createCapability();
    capability.addInputSofa(view);
    AnalysisEngineDescription aggregate = factory.createAnalysisEngineDescription();
    aggregate.setPrimitive(false);
    aggregate.getDelegateAnalysisEngineSpecifiersWithImports().put("engine", description);
    aggregate.setSofaMappings(new SofaMapping[] {mapping});
    aggregate.getAnalysisEngineMetaData().setFlowConstraints(flow);
    aggregate.getAnalysisEngineMetaData().setCapabilities(new Capability[] {capability});
    aggregate.getAnalysisEngineMetaData().getOperationalProperties().setMultipleDeploymentAllowed(false);
    return aggregate;
  }

  private static ByteArrayInputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private static final class Mistake extends Exception {
    private static final long serialVersionUID = 1L;

    Mistake(String message) {
      super(message);
    }
  }
}
