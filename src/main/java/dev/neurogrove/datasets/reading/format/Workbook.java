package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Texts;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** An xlsx file: what its sheets share, and which of them holds the table. */
final class Workbook implements Closeable {

  private static final int MOST_ITEMS = 100_000;
  private static final Pattern MAIN_PART = Pattern.compile("/?xl/workbook\\d*\\.xml");

  private final Archive archive;
  private final SharedStrings strings = new SharedStrings();
  private final List<NumberFormat> styles = new ArrayList<>();
  private final List<Tab> tabs = new ArrayList<>();
  private boolean from1904;
  private boolean calculatesOnLoad;

  private record Tab(String name, boolean visible, Slice part) {}

  private Workbook(Archive archive) throws IOException {
    this.archive = archive;
  }

  static boolean isIn(Archive archive) {
    return archive.files().keySet().stream().anyMatch(MAIN_PART.asMatchPredicate());
  }

  /** The sheet that was asked for, or else the only one that shows a table. Closing it closes the workbook. */
  static Sheet open(Archive archive, ReadOptions options) throws IOException {
    Workbook book = new Workbook(archive);
    try {
      book.readMainPart(
          archive.files().keySet().stream().filter(MAIN_PART.asMatchPredicate()).findFirst().orElseThrow());
      Tab tab = book.choose(options);
      List<String> others = names(book.tabs).stream().filter(name -> !name.equals(tab.name)).toList();
      return new Sheet(book, tab.name, tab.part, options.skipLines(), options.sheet() == null ? others : List.of());
    } catch (IOException | RuntimeException failure) {
      book.close();
      throw failure;
    }
  }

  private void readMainPart(String name) throws IOException {
    Map<String, Slice> sheets = readRelations(name.replace("xl/", "xl/_rels/") + ".rels");
    try (Xml xml = new Xml(archive.file(name))) {
      while (xml.next()) {
        from1904 |= xml.is("workbookPr") && xml.isSet("date1904");
        calculatesOnLoad |= xml.is("calcPr") && xml.isSet("fullCalcOnLoad");
        Slice part = xml.is("sheet") ? sheets.remove(xml.attribute("id")) : null;
        if (part != null) {
          tabs.add(new Tab(Xml.unescape(xml.attribute("name")), !xml.attribute("state").endsWith("idden"), part));
        }
      }
    }
  }

  /** Loads the strings and styles, and returns the sheets by their ids. */
  private Map<String, Slice> readRelations(String name) throws IOException {
    Map<String, Slice> unused = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    archive.files().forEach((path, part) -> unused.put(path.replaceFirst("^/", ""), part));
    Map<String, Slice> sheets = new HashMap<>();
    try (Xml xml = new Xml(archive.file(name))) {
      while (xml.next()) {
        String target = xml.attribute("Target");
        Slice part = unused.remove(target.startsWith("/") ? target.substring(1) : "xl/" + target);
        String type = xml.attribute("Type");
        if (part != null && type.endsWith("/worksheet")) {
          sheets.put(Texts.cut(xml.attribute("Id")), part);
        } else if (part != null && type.endsWith("/sharedStrings")) {
          strings.load(part);
        } else if (part != null && type.endsWith("/styles")) {
          readStyles(part);
        }
      }
    }
    return sheets;
  }

  private void readStyles(Slice part) {
    Map<Integer, NumberFormat> own = new HashMap<>();
    try (Xml xml = new Xml(part)) {
      while (xml.next()) {
        if (xml.is("numFmt") && own.size() < MOST_ITEMS) {
          own.put(Xml.whole(xml.attribute("numFmtId"), 0), NumberFormat.of(xml.attribute("formatCode")));
        } else if (xml.is("cellXfs")) {
          for (int outer = xml.depth(); xml.nextInside(outer) && styles.size() < MOST_ITEMS;) {
            if (xml.is("xf")) {
              styles.add(own.computeIfAbsent(Xml.whole(xml.attribute("numFmtId"), 0), NumberFormat::builtIn));
            }
          }
        }
      }
    }
  }

  private Tab choose(ReadOptions options) {
    if (options.sheet() != null) {
      int index = new Labels(names(tabs)).indexOf(options.sheet());
      if (index < 0) {
        throw new UnreadableFile("sheet", "the workbook's sheets are " + Texts.quote(names(tabs)) + ".");
      }
      return tabs.get(index);
    }
    List<Tab> visible = tabs.stream().filter(Tab::visible).toList();
    for (int columns = 2; columns > 0 && visible.size() != 1; columns--) {
      int least = columns;
      List<Tab> tables = visible.stream().filter(tab -> showsTable(tab, least)).toList();
      if (tables.size() > 1) {
        throw new UnreadableFile("sheet", "the sheets " + Texts.quote(names(tables)) + " each hold a table. Choose "
            + "one, as with " + Advice.set("sheet", tables.getFirst().name) + ".");
      } else if (tables.size() == 1) {
        return tables.getFirst();
      }
    }
    if (visible.size() != 1) {
      throw UnreadableFile.faulty("has no sheet with two or more rows.");
    }
    return visible.getFirst();
  }

  private boolean showsTable(Tab tab, int columns) {
    int lines = 0;
    try (SheetRows rows = new SheetRows(this, tab.part)) {
      for (int seen = 0; lines < 2 && seen < TableFile.SAMPLE_LINES && rows.next();) {
        seen += rows.cells().isEmpty() ? 0 : 1;
        lines += rows.cells().size() >= columns ? 1 : 0;
      }
    }
    return lines == 2;
  }

  private static List<String> names(List<Tab> tabs) {
    return tabs.stream().map(Tab::name).toList();
  }

  String sharedString(int index) {
    return strings.get(index);
  }

  String show(double value, int style) {
    return (style >= 0 && style < styles.size() ? styles.get(style) : NumberFormat.GENERAL).show(value, from1904);
  }

  /** Libraries that write formulas but cannot calculate them ask the next program to. */
  boolean calculatesOnLoad() {
    return calculatesOnLoad;
  }

  @Override
  public void close() throws IOException {
    strings.close();
  }
}
