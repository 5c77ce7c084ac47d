package org.veinsum.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.tokit.BreakIteratorSegmenter;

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
