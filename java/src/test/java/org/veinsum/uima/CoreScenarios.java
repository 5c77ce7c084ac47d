package org.veinsum.uima;

import java.io.File;
import java.util.Arrays;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.cas.ArrayFS;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.FeatureStructure;
import org.apache.uima.cas.text.AnnotationFS;
import org.apache.uima.pear.tools.PackageBrowser;
import org.apache.uima.pear.tools.PackageInstaller;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.XMLInputSource;

/** What must hold on UIMA 2 and 3 alike. The annotator in tests/interop/plugin does what its text says. */
class CoreScenarios extends Scenarios {
  private final AnalysisEngine moody = engine("moody/moody.xml");

  CoreScenarios() throws Exception {}

  private static CAS obey(AnalysisEngine engine, String order) throws Exception {
    CAS cas = engine.newCAS();
    cas.setDocumentText(order);
    engine.process(cas);
    return cas;
  }

  private static String processId(AnalysisEngine engine) throws Exception {
    return value(select(obey(engine, "sign"), "test.Everything").get(0), "text");
  }

  private static CAS casOf(String... descriptors) throws Exception {
    TypeSystemDescription[] types = new TypeSystemDescription[descriptors.length];
    for (int i = 0; i < types.length; i++) {
      types[i] = UIMAFramework.getXMLParser().parseTypeSystemDescription(new XMLInputSource(descriptors[i]));
    }
    return CasCreationUtils.createCas(CasCreationUtils.mergeTypeSystems(Arrays.asList(types)), null, null);
  }

  private static int depth(CAS cas) {
    int depth = 0;
    for (FeatureStructure node = select(cas, OURS + "DiscourseNode").get(0); node != null; depth++) {
      node = target(node, "rightChild");
    }
    return depth;
  }

  public void summarisesIntoTheCallersCas() throws Exception {
    AnalysisEngine engine = engine("summarize/summarize.xml", "summary.words", 20);
    CAS cas = casOf("summarize/TypeSystem.xml", "moody/TypeSystem.xml");
    cas.setDocumentText(read("text.txt"));
    AnnotationFS mine = cas.createAnnotation(cas.getTypeSystem().getType("test.Everything"), 0, 2);
    cas.addFsToIndexes(mine);
    engine.process(cas);
    int tokens = select(cas, OURS + "RichToken").size();
    expect(Arrays.asList(mine), select(cas, "test.Everything"));
    expect(read("text.txt"), cas.getDocumentText());
    expect("en", cas.getDocumentLanguage());
    expect("\ud83d\ude00", select(cas, OURS + "RichToken").get(0).getCoveredText());
    expect(".", select(cas, OURS + "RichToken").get(tokens - 1).getCoveredText());

    engine.process(cas);
    expect(tokens, select(cas, OURS + "RichToken").size());
    expect(1, select(cas, OURS + "Summary").size());
    save(cas, "summarized.xmi");
    engine.destroy();
  }

  public void worksWithAnEarlierReleasesTypes() throws Exception {
    AnalysisEngine engine = engine("summarize/summarize.xml", "language", "de", "summary.words", 1);
    CAS cas = casOf("earlier.xml");
    cas.setDocumentText("# 1. Paris\n\n" + read("text.txt"));
    engine.process(cas);
    expect(1, select(cas, OURS + "Summary").size());
    engine.destroy();
  }

  public void passesOverACasWithoutText() throws Exception {
    AnalysisEngine engine = engine("summarize/summarize.xml", "language", "de");
    CAS cas = engine.newCAS();
    engine.process(cas);
    expect(null, cas.getDocumentText());
    cas.setDocumentText("");
    engine.process(cas);
    expect("de", cas.getDocumentLanguage());
    engine.destroy();
  }

  public void carriesEveryKindOfFeature() throws Exception {
    CAS cas = moody.newCAS();
    loadStrictly("everything.xmi", cas);
    AnnotationFS original = select(cas, "test.Everything").get(0);
    expect(0, ((ArrayFS) target(original, "none")).size());
    moody.process(cas);
    expect("changed", value(original, "text"));
    save(cas, "copied.xmi");
  }

  public void takesADeepTree() throws Exception {
    expect(5000, depth(obey(moody, "deep ".repeat(5000).strip())));
  }

  public void loadsOurFilesStrictly() throws Exception {
    CAS cas = casOf("summarize/TypeSystem.xml");
    loadStrictly("deep.xmi", cas);
    expect(5000, depth(cas));
    for (String[] foreign :
        new String[][] {
          {"dkpro", "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token"},
          {"ucompare", "org.u_compare.shared.syntactic.RichToken"}
        }) {
      cas = casOf(foreign[0] + "/TypeSystem.xml");
      loadStrictly(foreign[0] + ".xmi", cas);
      expect("Marie", select(cas, foreign[1]).get(1).getCoveredText());
    }
  }

  public void keepsOneWorkerThroughErrors() throws Exception {
    String before = processId(moody);
    obey(moody, "print");
    expectFailure(AnalysisEngineProcessException.class, "ZeroDivisionError", () -> obey(moody, "raise"));
    expectFailure(AnalysisEngineProcessException.class, "no \u00e9lan; rest", () -> obey(moody, "refuse"));
    expect(before, processId(moody));
  }

  public void survivesADeath() throws Exception {
    String before = processId(moody);
    expect(1, select(obey(moody, "faint"), "test.Everything").size());
    expectFailure(AnalysisEngineProcessException.class, "status 7 (last words)", () -> obey(moody, "die"));
    expect(false, before.equals(processId(moody)));
  }

  public void survivesAHang() throws Exception {
    AnalysisEngine impatient = engine("moody/moody.xml", "timeoutSeconds", 3);
    expectFailure(AnalysisEngineProcessException.class, "no answer in 3", () -> obey(impatient, "hang"));
    expect(1, select(obey(impatient, "sign"), "test.Everything").size());
    impatient.destroy();
  }

  public void namesMistakes() throws Exception {
    expectFailure(
        ResourceInitializationException.class,
        "did you mean 'words'",
        () -> engine("summarize/summarize.xml", "settings", new String[] {"summary.wrods=3"}));
    expectFailure(
        ResourceInitializationException.class,
        "set the parameter 'python'",
        () -> engine("summarize/summarize.xml", "python", "./no-python"));
    CAS narrow = casOf("summarize/TypeSystem.xml");
    narrow.setDocumentText("sign");
    expectFailure(AnalysisEngineProcessException.class, "no type test.Everything", () -> moody.process(narrow));
  }

  public void installsAndRunsThePear() throws Exception {
    PackageBrowser installed =
        PackageInstaller.installPackage(new File("installed here"), new File("moody/moody.pear"), false);
    AnalysisEngine engine =
        UIMAFramework.produceAnalysisEngine(
            UIMAFramework.getXMLParser()
                .parseResourceSpecifier(new XMLInputSource(installed.getComponentPearDescPath())));
    expect("packed", value(select(obey(engine, "recite"), "test.Everything").get(0), "text"));
    engine.destroy();
  }
}
