package dev.neurogrove.datasets.reading;

import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column's evidence on a question with two answers: is the decimal mark a comma, or does the day come first? */
final class Convention {

  private final Sightings yes = new Sightings();
  private final Sightings no = new Sightings();
  private final Sightings either = new Sightings();

  /** Takes a cell's value under each answer, NaN where it has none. */
  void add(long line, String text, double ifYes, double ifNo) {
    if (ifYes != ifNo) {
      (Double.isNaN(ifNo) ? yes : Double.isNaN(ifYes) ? no : either).add(line, text);
    }
  }

  /** The cells that have a different value under each answer. */
  Sightings ambiguous() {
    return either;
  }

  /** What the cells prove; null if nothing, or both. */
  @Nullable
  Boolean proven() {
    return yes.any() == no.any() ? null : yes.any();
  }

  /** What the columns of a file prove together; null if nothing, or both. */
  static @Nullable Boolean proven(List<Convention> columns) {
    boolean yes = columns.stream().anyMatch(column -> column.yes.any());
    return yes == columns.stream().anyMatch(column -> column.no.any()) ? null : yes;
  }

  void refuseMixture(String column, String what) {
    if (yes.any() && no.any()) {
      throw ApiException.invalid("file", column + " mixes two " + what + ": " + no.first() + " and " + yes.first()
          + ". Write them one way.");
    }
  }

  void refuseContradiction(boolean answer, String column, String parameter) {
    Sightings against = answer ? no : yes;
    if (against.any()) {
      throw ApiException.invalid(parameter, "does not fit " + against.first() + ", " + column + ".");
    }
  }
}
