package dev.neurogrove.models.graph;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.table.CellRule;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a row, as a number that is NaN where the cell is missing.
 *
 * @param name its key in a prediction's row
 * @param rule how its column's text is read
 * @param fill for a number, what a missing one counts as, if that is a fixed number
 * @param extremes for such a number, its least and greatest value in the training rows, if the model has them
 */
public record RawInput(String name, Kind kind, List<String> categories, CellRule rule, @Nullable Double fill,
    List<Double> extremes) {

  public static final int SECONDS_PER_HOUR = 3600;

  public enum Kind {
    NUMBER,
    /** The index among the categories. */
    CATEGORY,
    /** Hours since 1970 in UTC. In this unit a 32-bit float holds every quarter of an hour exactly. */
    DATE
  }

  /** For any category, the markers of a missing cell that a loose match would take for it, as NA for Na. */
  public Function<String, List<String>> markersLike() {
    Map<String, List<String>> byKey =
        new MissingMarkers(rule).usualAmongWords().stream().collect(Collectors.groupingBy(rule::key));
    return category -> byKey.getOrDefault(rule.key(category), List.of()).stream()
        .filter(marker -> !marker.equals(category)).toList();
  }
}
