package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Labels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns that are read from a request, each with its reader. One column may be read for several roles. */
final class RequestColumns {

  enum Role {
    INPUT,
    TARGET,
    WEIGHT,
    TIME,
    GROUP
  }

  private enum Kind {
    NUMBER,
    CATEGORY,
    /** Classes that the training file had as numbers. */
    NUMBERED_CLASS,
    DATE,
    /** A date or a number. */
    TIME,
    WORD
  }

  /** @param column its name in the training file, which a lag's is not */
  private record Wanted(Role role, String name, String column, Kind kind, List<String> categories) {}

  private final Preprocessing preprocessing;
  private final List<Wanted> wanted = new ArrayList<>();
  private final List<CellReader> readers = new ArrayList<>();

  RequestColumns(Preprocessing preprocessing) {
    this.preprocessing = preprocessing;
  }

  /** The inputs are all those that read the column. */
  void addInput(String name, List<Input> inputs) {
    Input first = inputs.getFirst();
    Kind kind = first.readsDates()
        ? Kind.DATE
        : first instanceof Input.Numeric || first.readsTime() ? Kind.NUMBER : Kind.CATEGORY;
    wanted.add(new Wanted(Role.INPUT, name, first.column(), kind,
        inputs.stream().flatMap(input -> input.categories().stream()).distinct().toList()));
  }

  void addTarget(String name, Target target) {
    wanted.add(target instanceof Target.Classes classes
        ? new Wanted(Role.TARGET, name, target.column(), kindOf(classes), classes.labels())
        : new Wanted(Role.TARGET, name, target.column(), Kind.NUMBER, List.of()));
  }

  private Kind kindOf(Target.Classes target) {
    CellRule rule = preprocessing.source().rule(target.column());
    return rule.decimal() == null || CellReader.NumberedClasses.byValue(target.labels(), rule).isEmpty()
        ? Kind.CATEGORY
        : Kind.NUMBERED_CLASS;
  }

  void addWeights(String name) {
    wanted.add(new Wanted(Role.WEIGHT, name, name, Kind.NUMBER, List.of()));
  }

  /** Its time and its group, each if all of its columns are offered. */
  void addSeries(Series series, Labels offered) {
    if (series.timeColumns().stream().allMatch(name -> offered.indexOf(name) >= 0)) {
      List<TimePart> parts = series.timeParts() != null
          ? series.timeParts()
          : series.timeColumns().stream().map(name -> new TimePart(name, TimePart.Unit.DATE)).toList();
      for (TimePart part : parts) {
        Kind kind = part.unit() == TimePart.Unit.DATE
            ? series.timeParts() != null || series.step().ofDates() ? Kind.DATE : Kind.TIME
            : preprocessing.source().rule(part.column()).clock() != null ? Kind.NUMBER : Kind.WORD;
        wanted.add(new Wanted(Role.TIME, part.column(), part.column(), kind, List.of()));
      }
    }
    if (series.groupColumns().stream().allMatch(name -> offered.indexOf(name) >= 0)) {
      series.groupColumns().forEach(name -> wanted.add(new Wanted(Role.GROUP, name, name, Kind.WORD, List.of())));
    }
  }

  List<String> names() {
    return wanted.stream().map(Wanted::name).toList();
  }

  boolean isNumber(String name) {
    return wanted.stream().anyMatch(
        each -> each.name().equals(name) && (each.kind() == Kind.NUMBER || each.kind() == Kind.NUMBERED_CLASS));
  }

  /** Comes before the first row, with what the request shows of its decimal mark. */
  void begin(CellRule.@Nullable DecimalMark proven, boolean pointIsUsual) {
    // A model of format 1 has the order of its dates in its series.
    Boolean dayFirst = preprocessing.series() == null ? null : preprocessing.series().dayFirst();
    CellRule.DateOrder order =
        dayFirst == null ? null : dayFirst ? CellRule.DateOrder.DAY_FIRST : CellRule.DateOrder.MONTH_FIRST;
    for (Wanted each : wanted) {
      CellRule rule = preprocessing.source().rule(each.column());
      readers.add(switch (each.kind()) {
        case NUMBER -> new CellReader.Numbers(each.name(), rule, proven, pointIsUsual);
        case CATEGORY -> new CellReader.Categories(each.name(), rule, each.categories());
        case WORD -> new CellReader.Words(each.name(), rule);
        case NUMBERED_CLASS ->
          new CellReader.NumberedClasses(each.name(), rule, each.categories(), proven, pointIsUsual);
        case DATE, TIME -> new CellReader.Times(each.name(), rule.orDateOrder(order), each.kind() == Kind.DATE);
      });
    }
  }

  /** In the order of {@link #names}. */
  List<CellReader> readers() {
    return readers;
  }

  List<CellReader> readers(Role role) {
    return IntStream.range(0, readers.size()).filter(i -> wanted.get(i).role() == role).mapToObj(readers::get).toList();
  }

  /** By name, the cells that were read for a role since the last call. */
  Map<String, Column> take(Role role) {
    Map<String, Column> columns = new LinkedHashMap<>();
    readers(role).forEach(reader -> columns.put(reader.name, reader.take()));
    return columns;
  }
}
