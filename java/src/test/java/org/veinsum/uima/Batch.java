package org.veinsum.uima;

import java.util.Arrays;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.cas.CAS;

/** For benchmarks/interfaces.py: runs a descriptor's engine over some text files. */
final class Batch {
  public static void main(String[] arguments) throws Exception {
    AnalysisEngine engine = Scenarios.engine(arguments[0]);
    CAS cas = engine.newCAS();
    for (String file : Arrays.asList(arguments).subList(1, arguments.length)) {
      cas.reset();
      cas.setDocumentText(Scenarios.read(file));
      engine.process(cas);
    }
    engine.destroy();
  }
}
