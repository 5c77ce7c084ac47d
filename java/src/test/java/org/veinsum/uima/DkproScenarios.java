package org.veinsum.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.NSUBJ;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.io.xmi.XmiWriter;
import org.dkpro.core.tokit.BreakIteratorSegmenter;
import uaic.uimatypes.DiscourseNode;
import uaic.uimatypes.Paragraph;
import uaic.uimatypes.Sentence;
import uaic.uimatypes.Summary;

/** UIMA 3 with uimaFIT, which finds our types in the exported jar and merges them with DKPro Core's own. */
class DkproScenarios extends Scenarios {
  public void followsADkproSegmenter() throws Exception {
    JCas jcas = JCasFactory.createText(read("text.txt"), "en");
    SimplePipeline.runPipeline(jcas, createEngineDescription(BreakIteratorSegmenter.class));
    List<Token> tokens = new ArrayList<>(JCasUtil.select(jcas, Token.class));
    SimplePipeline.runPipeline(
        jcas, createEngineDescription(VeinsumAnnotator.class, "pipeline", "dkpro", "summary.words", 20));
    expect(tokens, new ArrayList<>(JCasUtil.select(jcas, Token.class)));
    expect(tokens.size(), select(jcas.getCas(), OURS + "RichToken").size());
    expect("Marie PROPN", tokens.get(1).getLemmaValue() + " " + tokens.get(1).getPos().getCoarseValue());
    expect(false, value(select(jcas.getCas(), OURS + "Summary").get(0), "text").isEmpty());
  }

  private static JCas analysed(String text) throws Exception {
    JCas jcas = JCasFactory.createText(text, "en");
    SimplePipeline.runPipeline(
        jcas,
        createEngineDescription(BreakIteratorSegmenter.class),
        createEngineDescription(VeinsumAnnotator.class, "pipeline", "dkpro"),
        createEngineDescription(XmiWriter.class, "targetLocation", "written", "overwrite", true));
    return jcas;
  }

  public void keepsStructureAndRelations() throws Exception {
    JCas jcas = analysed("# 1. Ferries\n\n## 1.1 Storms\n\nThe ferry stayed in port because the wind had risen.");
    List<Paragraph> paragraphs = jcas.select(Paragraph.class).asList();
    expect("1.1 2", paragraphs.get(1).getNumber() + " " + paragraphs.get(1).getLevel());
    expect(paragraphs.get(1), paragraphs.get(2).getParent());
    expect("h2", jcas.select(Heading.class).get(1).getDivType());
    expect(paragraphs.get(2).getBegin(), jcas.select(Sentence.class).backwards().get(0).getBegin());
    DiscourseNode root = jcas.select(DiscourseNode.class).get(0);
    String rst = "de.tudarmstadt.ukp.dkpro.core.api.discourse.type.rst.DiscourseRelation";
    expect(root.getRelation(), value(select(jcas.getCas(), rst).get(0), "relationType"));
    expect("ferry", jcas.select(NSUBJ.class).coveredBy(paragraphs.get(2)).get(0).getCoveredText());
  }

  public void passesOnWarnings() throws Exception {
    JCas jcas = JCasFactory.createText("The old ferry to the island stayed in port all day.", "en");
    SimplePipeline.runPipeline(jcas, createEngineDescription(VeinsumAnnotator.class, "summary.words", 1));
    expect(true, jcas.select(Summary.class).single().getWarnings(0).contains("broken off"));
  }

  public void feedsADkproWriter() throws Exception {
    JCas jcas = analysed(read("text.txt").replace('\f', ' '));
    expect("en", jcas.getDocumentLanguage());
    expect(true, new File("written", DocumentMetaData.get(jcas).getDocumentId() + ".xmi").isFile());
  }

  public void worksOnAMappedView() throws Exception {
    CAS cas = JCasFactory.createJCas().getCas();
    CAS body = cas.createView("body");
    body.setDocumentText("One block.\r\n\r\nAnother block.");
    AggregateBuilder aggregate = new AggregateBuilder();
    aggregate.add(
        createEngineDescription(VeinsumAnnotator.class, "pipeline", "{steps: [{annotator: paragraphs}]}"),
        CAS.NAME_DEFAULT_SOFA,
        "body");
    SimplePipeline.runPipeline(cas, aggregate.createAggregateDescription());
    expect("Another block.", select(body, OURS + "Paragraph").get(1).getCoveredText());
    expect(0, select(cas, OURS + "Paragraph").size());
  }
}
