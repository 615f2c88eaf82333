package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.table.CellRule.DateOrder;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column's evidence on a question with two answers: which is the decimal mark, or does the day come first? */
public final class Convention<T> {

  private final T one;
  private final T other;
  private final String parameter;
  private final String what;
  private final Sightings onlyOne = new Sightings();
  private final Sightings onlyOther = new Sightings();
  private final Sightings either = new Sightings();

  private Convention(T one, T other, String parameter, String what) {
    this.one = one;
    this.other = other;
    this.parameter = parameter;
    this.what = what;
  }

  public static Convention<DecimalMark> ofDecimalMark() {
    return new Convention<>(DecimalMark.POINT, DecimalMark.COMMA, "decimal", "decimal marks");
  }

  static Convention<DateOrder> ofDateOrder() {
    return new Convention<>(DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST, "dateOrder", "orders of day and month");
  }

  /** Takes a cell's value under each answer, NaN where it has none. */
  public void add(long line, Cell cell, double ifOne, double ifOther) {
    if (Double.compare(ifOne, ifOther) != 0) {
      (Double.isNaN(ifOther) ? onlyOne : Double.isNaN(ifOne) ? onlyOther : either).addFirst(line, cell);
    }
  }

  /** The cells that have a different value under each answer. */
  Sightings ambiguous() {
    return either;
  }

  /** What the cells prove; null if nothing, or both. */
  public @Nullable T proven() {
    return proven(List.of(this));
  }

  /** What the columns of a file prove together; null if nothing, or both. */
  static <T> @Nullable T proven(List<Convention<T>> columns) {
    List<T> answers = columns.stream().flatMap(column -> Stream.concat(
        Stream.of(column.one).filter(_ -> column.onlyOne.any()),
        Stream.of(column.other).filter(_ -> column.onlyOther.any()))).distinct().toList();
    return answers.size() == 1 ? answers.getFirst() : null;
  }

  /** The user's word counts first, then the column's own cells, then those of the other columns. */
  @Nullable
  T settle(@Nullable T given, @Nullable T inFile, String column) {
    if (onlyOne.any() && onlyOther.any()) {
      throw UnreadableFile.faulty(column + " mixes two " + what + ": " + onlyOne.first() + " and " + onlyOther.first()
          + ". Write them one way.");
    }
    T own = proven();
    if (given != null && own != null && !own.equals(given)) {
      throw new UnreadableFile(parameter,
          "does not fit " + (onlyOne.any() ? onlyOne : onlyOther).first() + ", " + column + ".");
    }
    return given != null ? given : own != null ? own : inFile;
  }
}
