package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at rows, and then decides how each column is to be read, or refuses what is ambiguous. */
final class Survey {

  private final Layout layout;
  private final TableFile.Format format;
  private final ReadOptions options;
  private final MissingMarkers missing;
  private final List<ColumnSurvey> cells;

  Survey(Layout layout, TableFile.Format format, ReadOptions options) {
    this.layout = layout;
    this.format = format;
    this.options = options;
    missing = new MissingMarkers(options.missing());
    cells = Stream.generate(() -> new ColumnSurvey(missing)).limit(layout.width()).toList();
  }

  /**
   * @param blankCells the places in a row that have neither a name nor a value, and are no columns
   * @param dayFirst null where no date depends on it
   * @param doubtful whether a column was taken for words that further rows could show to be numbers
   */
  record Decision(List<ColumnBuilder> columns, int[] blankCells, boolean decimalComma, @Nullable Boolean dayFirst,
      boolean doubtful, List<String> warnings) {}

  void add(Line line) {
    for (int cell = 0; cell < cells.size(); cell++) {
      cells.get(cell).add(line, cell);
    }
  }

  Decision decide() {
    List<String> warnings = new ArrayList<>();
    int[] kept = IntStream.range(0, cells.size()).filter(cell -> !isBlank(cell)).toArray();
    if (kept.length == 0) {
      throw ApiException.invalid("file", "is empty.");
    }
    List<String> names = ColumnNames.unique(IntStream.of(kept).mapToObj(layout.names()::get).toList(), warnings);
    @Nullable
    ColumnType[] given = givenTypes(names);
    List<ColumnType> types = new ArrayList<>();
    boolean doubtful = false;
    List<Convention> decimals = new ArrayList<>();
    List<Convention> dateOrders = new ArrayList<>();
    for (int column = 0; column < kept.length; column++) {
      ColumnSurvey survey = cells.get(kept[column]);
      ColumnType named = given[column];
      ColumnType type = named != null ? named : survey.type(layout.describe(kept[column]), warnings);
      types.add(type);
      doubtful |= named == null && type == ColumnType.CATEGORY && survey.couldBeNumbers();
      if (type == ColumnType.NUMBER || type == ColumnType.DATE) {
        survey.refuseStrays(type, layout.describe(kept[column]), names.get(column));
        (type == ColumnType.NUMBER ? decimals : dateOrders).add(
            type == ColumnType.NUMBER ? survey.decimalComma : survey.dayFirst);
      }
    }
    Boolean decimalComma = options.decimalComma() != null ? options.decimalComma() : Convention.proven(decimals);
    Boolean dayFirst = options.dayFirst() != null ? options.dayFirst() : Convention.proven(dateOrders);
    List<ColumnBuilder> columns = new ArrayList<>();
    for (int column = 0; column < kept.length; column++) {
      int cell = kept[column];
      ColumnBuilder.Place place = new ColumnBuilder.Place(names.get(column), cell, column == 0,
          !layout.names().get(cell).isEmpty(), layout.header() != null);
      columns.add(switch (types.get(column)) {
        case NUMBER -> new ValueBuilder(place, numberSyntax(cell, decimalComma, warnings), missing);
        case DATE -> new ValueBuilder(place, dateSyntax(cell, dayFirst), missing);
        case CATEGORY, TEXT -> new WordBuilder(place, given[column], options.keepCase(), missing);
      });
    }
    return new Decision(columns, IntStream.range(0, cells.size()).filter(this::isBlank).toArray(),
        Boolean.TRUE.equals(decimalComma), dayFirst, doubtful, warnings);
  }

  private boolean isBlank(int cell) {
    return layout.names().get(cell).isEmpty() && !cells.get(cell).filled();
  }

  private @Nullable ColumnType[] givenTypes(List<String> names) {
    Labels known = new Labels(names);
    @Nullable
    ColumnType[] types = new ColumnType[names.size()];
    options.types().forEach((name, type) -> {
      int column = known.indexOf(name);
      if (column < 0) {
        throw ApiException.invalid("type", "there is no column " + Texts.quote(name) + ". The columns are "
            + Texts.quote(names) + ".");
      }
      types[column] = type;
    });
    return types;
  }

  private Syntax numberSyntax(int cell, @Nullable Boolean inFile, List<String> warnings) {
    Convention evidence = cells.get(cell).decimalComma;
    Boolean comma = settle(evidence, options.decimalComma(), inFile, cell, "decimal", "decimal marks");
    Sightings ambiguous = evidence.ambiguous();
    boolean dotted = ambiguous.firstText().contains(".");
    // Semicolons are what spreadsheets write where the comma is the decimal mark, so there 1.234 may be thousands.
    boolean pointIsUsual = !format.separatedBy(';');
    if (ambiguous.any() && comma == null && !(dotted && pointIsUsual)) {
      throw ApiException.invalid("decimal", ambiguous.first() + ", " + layout.describe(cell) + ", could have a decimal "
          + "mark or a thousands mark, and no other number settles it. Set decimal=point or decimal=comma.");
    }
    if (ambiguous.any() && comma != null && comma == dotted && options.decimalComma() == null) {
      warnings.add("The mark in " + ambiguous.first() + ", " + layout.describe(cell) + ", was read as a thousands "
          + "mark, since other numbers have a decimal " + (comma ? "comma." : "point."));
    }
    return new Syntax.Numbers(comma, pointIsUsual, cells.get(cell).unit());
  }

  private Syntax dateSyntax(int cell, @Nullable Boolean inFile) {
    Convention evidence = cells.get(cell).dayFirst;
    Boolean dayFirst = settle(evidence, options.dayFirst(), inFile, cell, "dateOrder", "orders of day and month");
    if (dayFirst == null && evidence.ambiguous().any()) {
      throw ApiException.invalid("dateOrder", evidence.ambiguous().first() + ", " + layout.describe(cell) + ", could "
          + "begin with the day or the month, and no other date settles it. Set dateOrder=dayFirst or "
          + "dateOrder=monthFirst.");
    }
    return new Syntax.Dates(dayFirst);
  }

  /** The user's word counts first, then the column's own cells, then those of the other columns. */
  private @Nullable Boolean settle(Convention evidence, @Nullable Boolean given, @Nullable Boolean inFile, int cell,
      String parameter, String what) {
    evidence.refuseMixture(layout.describe(cell), what);
    if (given != null) {
      evidence.refuseContradiction(given, layout.describe(cell), parameter);
    }
    return evidence.proven() != null ? evidence.proven() : inFile;
  }
}
