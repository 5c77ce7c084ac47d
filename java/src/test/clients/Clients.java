import static java.nio.charset.StandardCharsets.UTF_8;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import org.apache.uima.UIMAFramework;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.TypeSystemUtil;
import org.apache.uima.util.XMLInputSource;
import org.json.JSONArray;
import org.json.JSONObject;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.lib.jse.CoerceJavaToLua;
import org.luaj.vm2.lib.jse.JsePlatform;

/** Calls a server as DUUI and INCEpTION do, and prints what each got as JSON for test_java_clients.py. */
public class Clients {
  static final String TEXT =
      "Maria Kowalska \ud83d\ude42 runs the ferry to \u0141eba. She stayed in port because the wind had risen.";
  static String address;

  public static void main(String[] arguments) throws Exception {
    address = arguments[0];
    var results = new JSONObject().put("duui", duui()).put("inception", inception());
    new PrintStream(System.out, true, UTF_8).println(results);
  }

  static byte[] send(HttpRequest.Builder request) throws Exception {
    var answer = HttpClient.newHttpClient().send(request.build(), BodyHandlers.ofByteArray());
    if (answer.statusCode() >= 400) {
      throw new AssertionError(answer.statusCode() + " " + new String(answer.body(), UTF_8));
    }
    return answer.body();
  }

  static JCas withText(String text, String language, TypeSystemDescription types) throws Exception {
    JCas jcas = JCasFactory.createJCas(types);
    jcas.setDocumentText(text);
    jcas.setDocumentLanguage(language);
    return jcas;
  }

  static HttpRequest.Builder asDuui(String path) {
    return HttpRequest.newBuilder(URI.create(address + path)).version(HttpClient.Version.HTTP_1_1);
  }

  /** DUUI merges the component's types with those of its class path, tries a short text, and then works. */
  static JSONObject duui() throws Exception {
    var served = new XMLInputSource(new ByteArrayInputStream(send(asDuui("/v1/typesystem"))), null);
    var types =
        CasCreationUtils.mergeTypeSystems(
            List.of(
                TypeSystemDescriptionFactory.createTypeSystemDescription(),
                UIMAFramework.getXMLParser().parseTypeSystemDescription(served)));
    JCas trial = withText("Hello World!", "en", types);
    throughLua(trial, "_InitialView", "_InitialView", Map.of());

    JCas jcas = withText("Another text, which is not meant.", "en", types);
    jcas.createView("body").setDocumentText(TEXT);
    var parameters =
        Map.of("websocket", "false", "timeout", "60", "websocketElements", "50", "pipeline", "dkpro", "rate", "1");
    throughLua(jcas, "body", "copy", parameters);
    var results = new JSONObject().put("trial", summaries(trial)).put("text", TEXT);
    for (String view : List.of("_InitialView", "body", "copy")) {
      results.put(view, summaries(jcas.getView(view)));
    }
    var rst = "de.tudarmstadt.ukp.dkpro.core.api.discourse.type.rst.EDU";
    return results
        .put("units", jcas.getView("body").select(rst).count())
        .put("lastToken", jcas.getView("body").select(Token.class).backwards().get(1).getCoveredText());
  }

  static void throughLua(JCas jcas, String source, String target, Map<String, String> parameters)
      throws Exception {
    var lua = JsePlatform.standardGlobals();
    lua.load(new String(send(asDuui("/v1/communication_layer")), UTF_8)).call();
    var table = new LuaTable();
    parameters.forEach(table::set);
    var request = new ByteArrayOutputStream();
    lua.get("serialize").call(CoerceJavaToLua.coerce(jcas.getView(source)), CoerceJavaToLua.coerce(request), table);
    var answer = send(asDuui("/v1/process").POST(BodyPublishers.ofByteArray(request.toByteArray())));
    JCas view = target.equals("_InitialView") ? jcas : jcas.createView(target);
    lua.get("deserialize").call(CoerceJavaToLua.coerce(view), CoerceJavaToLua.coerce(new ByteArrayInputStream(answer)));
  }

  static JSONArray summaries(JCas view) {
    var texts = new JSONArray();
    for (var each : view.select("uaic.uimatypes.Summary")) {
      texts.put(each.getStringValue(each.getType().getFeatureByBaseName("text")));
    }
    return texts;
  }

  /** INCEpTION leaves HttpClient's version at HTTP/2, so each request asks for an upgrade. */
  static JSONArray inception() throws Exception {
    var project = (TypeSystemDescription) TypeSystemDescriptionFactory.createTypeSystemDescription().clone();
    var layer = project.addType("webanno.custom.Key", "", "uima.tcas.Annotation");
    layer.addFeature("value", "", "uima.cas.String");
    layer.addFeature("inception_internal_predicted", "", "uima.cas.Boolean");
    CAS cas = withText(TEXT, "x-unspecified", project).getCas();
    var descriptor = new StringWriter();
    TypeSystemUtil.typeSystem2TypeSystemDescription(cas.getTypeSystem()).toXML(descriptor);
    var xmi = new ByteArrayOutputStream();
    XmiCasSerializer.serialize(cas, xmi);
    var document = Map.of("xmi", xmi.toString(UTF_8), "documentId", 1, "userId", "ana");
    var metadata =
        Map.of(
            "layer", layer.getName(), "feature", "value", "projectId", 1, "anchoringMode", "characters",
            "crossSentence", false, "range", Map.of("begin", 0, "end", TEXT.length()));
    var common = Map.of("typeSystem", descriptor.toString(), "metadata", metadata);

    asInception("train", new JSONObject(common).put("documents", List.of(document)));
    var answer = new JSONObject(asInception("predict", new JSONObject(common).put("document", document)));
    XmiCasDeserializer.deserialize(new ByteArrayInputStream(answer.getString("document").getBytes(UTF_8)), cas, true);
    var suggested = new JSONArray();
    for (var each : cas.getAnnotationIndex(cas.getTypeSystem().getType(layer.getName()))) {
      suggested.put(each.getCoveredText());
    }
    return suggested;
  }

  static String asInception(String action, JSONObject body) throws Exception {
    var request = HttpRequest.newBuilder(URI.create(address + "/v1/inception/clauses/").resolve(action));
    request.header("Content-Type", "application/json").POST(BodyPublishers.ofString(body.toString(), UTF_8));
    return new String(send(request), UTF_8);
  }
}
