package dev.neurogrove.datasets.reading.format;

import com.ctc.wstx.stax.WstxInputFactory;
import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.table.Texts;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Walks through one part of a workbook. Names are taken without their namespace, so that the strict form of xlsx reads
 * as the usual one does.
 */
final class Xml implements AutoCloseable {

  private static final XMLInputFactory FACTORY = new WstxInputFactory();
  /** How xlsx writes a character that XML cannot hold, such as _x000D_ for a carriage return. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final int LONGEST_TEXT = 8000;

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    FACTORY.setProperty("com.ctc.wstx.lazyParsing", false);
    FACTORY.setProperty("com.ctc.wstx.maxTextLength", 1 << 20);
  }

  private final XMLStreamReader reader;
  private int depth;

  Xml(Slice part) {
    try {
      reader = FACTORY.createXMLStreamReader(part.open());
    } catch (XMLStreamException _) {
      throw damaged();
    }
  }

  static UnreadableFile damaged() {
    return UnreadableFile.faulty("is no readable xlsx workbook. Save it again as .xlsx or CSV.");
  }

  /** Moves to the next element; false at the end. */
  boolean next() {
    return nextInside(0);
  }

  /** Moves to the next element inside the one that was at this {@link #depth}; false once that has ended. */
  boolean nextInside(int outer) {
    while (depth >= outer && reader.getEventType() != XMLStreamConstants.END_DOCUMENT) {
      if (step() == XMLStreamConstants.START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  private int step() {
    try {
      int event = reader.next();
      depth += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
      return event;
    } catch (XMLStreamException _) {
      throw damaged();
    }
  }

  int depth() {
    return depth;
  }

  boolean is(String name) {
    return reader.getLocalName().equals(name);
  }

  /** Empty if it is absent. */
  String attribute(String name) {
    for (int index = 0; index < reader.getAttributeCount(); index++) {
      if (reader.getAttributeLocalName(index).equals(name)) {
        return reader.getAttributeValue(index);
      }
    }
    return "";
  }

  boolean isSet(String attribute) {
    return attribute(attribute).equals("1") || attribute(attribute).equals("true");
  }

  static int whole(String text, int absent) {
    try {
      return text.isEmpty() ? absent : Integer.parseInt(text);
    } catch (NumberFormatException _) {
      throw damaged();
    }
  }

  /** All text in the current element, which it leaves behind. */
  String text() {
    String text = "";
    for (int outer = depth; depth >= outer;) {
      int event = step();
      if ((event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)
          && text.length() < LONGEST_TEXT) {
        text = text.concat(reader.getText());
      }
    }
    return text;
  }

  /** The string in the current element, which may come in runs of several fonts and with a guide to its sound. */
  String richText() {
    String text = "";
    for (int outer = depth; nextInside(outer);) {
      if (is("rPh")) {
        text();
      } else if (is("t") && text.length() < LONGEST_TEXT) {
        text = text.concat(text());
      }
    }
    return unescape(text);
  }

  static String unescape(String text) {
    return Texts.cut(text.contains("_x")
        ? ESCAPE.matcher(text)
            .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
        : text);
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (XMLStreamException _) {
      throw damaged();
    }
  }
}
