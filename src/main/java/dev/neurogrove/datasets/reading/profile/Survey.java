package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.TableFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.layout.ColumnNames;
import dev.neurogrove.datasets.reading.layout.Layout;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks at rows, and then decides how each column is to be read, or refuses what is ambiguous. */
public final class Survey {

  private static final int MOST_MARKERS = 50;

  private final TableFile file;
  private final List<TableFile.Declared> declared;
  private final Layout layout;
  private final ReadOptions options;
  private final ColumnSurvey[] surveys;

  public Survey(TableFile file, Layout layout, ReadOptions options) {
    this.file = file;
    declared = file.declared();
    this.layout = layout;
    this.options = options;
    MissingMarkers missing = new MissingMarkers(options.missing());
    surveys = layout.names().stream().map(name -> new ColumnSurvey(name, missing)).toArray(ColumnSurvey[]::new);
  }

  void add(int index, long line, Cell cell) {
    surveys[index].add(line, cell);
  }

  public ReadingPlan decide() {
    List<String> warnings = new ArrayList<>();
    Arrays.stream(surveys).forEach(ColumnSurvey::end);
    List<Place> places = places(warnings);
    Map<Place, ColumnType> given = givenTypes(places);
    Map<Place, ColumnType> types = new LinkedHashMap<>();
    for (Place place : places) {
      ColumnType type = given.containsKey(place) ? given.get(place) : surveys[place.cell()].type(place, warnings);
      surveys[place.cell()].refuseStrays(type, place, options);
      types.put(place, type);
    }
    Settings settings = new Settings(options,
        Convention.proven(evidence(types, ColumnType.NUMBER, ColumnSurvey::decimalMarks)),
        Convention.proven(evidence(types, ColumnType.DATE, ColumnSurvey::dateOrders)),
        // Semicolons are what spreadsheets write where the comma is the decimal mark, so there 1.234 may be thousands.
        !file.format().separatedBy(';'));
    List<ColumnPlan> plans = new ArrayList<>();
    types.forEach((place, type) -> plans.add(new ColumnPlan(place, type, given.containsKey(place),
        surveys[place.cell()].rule(type, place, listed(place), settings, warnings))));
    DecimalMark decimal = options.decimal() != null ? options.decimal() : settings.decimal();
    DateOrder order = options.dateOrder() != null ? options.dateOrder() : settings.dateOrder();
    return new ReadingPlan(plans, Objects.requireNonNullElse(decimal, DecimalMark.POINT), order,
        markers(plans, warnings),
        warnings);
  }

  /** The places in a row that have neither a name nor a value are no columns. */
  private List<Place> places(List<String> warnings) {
    int[] kept = IntStream.range(0, surveys.length)
        .filter(cell -> !layout.names().get(cell).isEmpty() || surveys[cell].filled()).toArray();
    if (kept.length == 0) {
      throw UnreadableFile.faulty("is empty.");
    }
    List<String> names = ColumnNames.unique(IntStream.of(kept).mapToObj(layout.names()::get).toList(), warnings);
    boolean header = layout.hasNames();
    return IntStream.range(0, kept.length).mapToObj(column -> new Place(names.get(column), kept[column], column == 0,
        !layout.names().get(kept[column]).isEmpty(), header, layout.describe(kept[column]))).toList();
  }

  private Map<Place, ColumnType> givenTypes(List<Place> places) {
    Map<Place, ColumnType> types = new HashMap<>();

    for (Place place : declared.isEmpty() ? List.<Place>of() : places) {
      Optional.ofNullable(declared.get(place.cell()).type()).ifPresent(type -> types.put(place, type));
    }
    List<String> names = places.stream().map(Place::name).toList();
    Labels known = new Labels(names);
    options.types().forEach((name, type) -> {
      int column = known.indexOf(name);
      if (column < 0) {
        throw new UnreadableFile("type", "there is no column " + Texts.quote(name) + ". The columns are "
            + Texts.quote(names) + ".");
      }
      types.put(places.get(column), type);
    });
    return types;
  }

  /** The categories that the file's format lists for a column. */
  private List<String> listed(Place place) {
    return declared.isEmpty() ? List.of() : declared.get(place.cell()).categories();
  }

  private <T> List<Convention<T>> evidence(Map<Place, ColumnType> types, ColumnType type,
      Function<ColumnSurvey, Convention<T>> question) {
    return types.entrySet().stream().filter(column -> column.getValue() == type)
        .map(column -> question.apply(surveys[column.getKey().cell()])).toList();
  }

  private List<ColumnProfile.Count> markers(List<ColumnPlan> plans, List<String> warnings) {
    Map<String, Long> counts = new TreeMap<>();
    plans.forEach(plan -> surveys[plan.place().cell()].missingUnder(plan)
        .forEach((text, cells) -> counts.merge(text, cells.count(), Long::sum)));
    for (String marker : options.missing()) {
      MissingMarkers alone = new MissingMarkers(List.of(marker));
      if (counts.keySet().stream().noneMatch(text -> alone.isGiven(text)
          || alone.matches(new Cell().show(text, Cell.Origin.BARE).likeliestNumber()))) {
        warnings.addFirst("No cell matches " + Advice.set("missing", marker) + "."
            + (marker.matches(".+[,;] *-?\\w.*") ? " For several markers, repeat the parameter." : ""));
      }
    }
    return counts.entrySet().stream().limit(MOST_MARKERS)
        .map(count -> new ColumnProfile.Count(count.getKey(), count.getValue().intValue())).toList();
  }

  /**
   * What holds for all columns of a file.
   *
   * @param decimal what the file's numbers prove together
   * @param dateOrder what its dates prove together
   * @param pointIsUsual whether 1.234 has a decimal point unless other numbers show otherwise
   */
  record Settings(ReadOptions options, @Nullable DecimalMark decimal, @Nullable DateOrder dateOrder,
      boolean pointIsUsual) {}
}
