package org.veinsum.uima;

import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.cas.impl.XmiSerializationSharedData;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A CAS as XMI. UIMA's own writer refuses a text with a form feed or half a surrogate pair; here each such
 * character becomes a space, so that offsets stay valid.
 */
final class XmiText extends DefaultHandler {
  private final StringBuilder xml = new StringBuilder();

  static String of(CAS cas, XmiSerializationSharedData ids) throws SAXException {
    var text = new XmiText();
    new XmiCasSerializer(cas.getTypeSystem()).serialize(cas, text, null, ids);
    return text.xml.toString();
  }

  @Override
  public void startElement(String uri, String localName, String name, Attributes attributes) {
    xml.append('<').append(name);
    for (int i = 0; i < attributes.getLength(); i++) {
      xml.append(' ').append(attributes.getQName(i)).append("=\"");
      escape(attributes.getValue(i));
      xml.append('"');
    }
    xml.append('>');
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    escape(new String(characters, start, length));
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    xml.append("</").append(name).append('>');
  }

  private void escape(String text) {
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (c == '&' || c == '<' || c == '>' || c == '"' || c == '\t' || c == '\n' || c == '\r') {
        xml.append("&#").append(c).append(';');
      } else if (c < ' ' || (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff) {
        xml.append(' ');
      } else {
        xml.appendCodePoint(c);
      }
    }
  }
}
