package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.neurogrove.datasets.table.Step;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A coding of one input column, or of one lag of it. A date has several, and counts in seconds since 1970. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({@JsonSubTypes.Type(value = Input.Numeric.class, name = "number"),
    @JsonSubTypes.Type(value = Input.Binary.class, name = "binary"),
    @JsonSubTypes.Type(value = Input.OneHot.class, name = "oneHot"),
    @JsonSubTypes.Type(value = Input.Lookup.class, name = "lookup"),
    @JsonSubTypes.Type(value = Input.Weekday.class, name = "weekday"),
    @JsonSubTypes.Type(value = Input.Cycle.class, name = "cycle"),
    @JsonSubTypes.Type(value = Input.Elapsed.class, name = "elapsed")})
@JsonInclude(JsonInclude.Include.NON_NULL)
public sealed interface Input {

  String column();

  /** For a forecast, how far back the value lies: 1 is the latest known step. */
  @Nullable
  Integer lag();

  /** The name of this input in a prediction row: its column, or for a forecast such as "sales_lag2". */
  default String key() {
    return key(column(), lag());
  }

  static String key(String column, @Nullable Integer lag) {
    return lag == null ? column : column + "_lag" + lag;
  }

  /** The cells of a row that it reads: its own, and those of any anchor. Each is some input's {@link #key}. */
  default List<String> keys() {
    return List.of(key());
  }

  /** Whether its cells are dates. */
  default boolean readsDates() {
    return false;
  }

  /** Whether it places a row in time. A missing cell then gives zeros. */
  default boolean readsTime() {
    return false;
  }

  /** How many steps before the latest known one the value lies. */
  default int stepsBack() {
    Integer lag = lag();
    return lag == null ? 0 : lag - 1;
  }

  /** Empty for a number. */
  default List<String> categories() {
    return List.of();
  }

  /** One name for each network input that this gives. */
  List<String> codedNames();

  @Schema(name = "NumberInput", description = "One input: (x - center) * factor in double precision, held within "
      + "±1000 and rounded to a float. A missing x is `fill`. A column that was constant in the training rows has "
      + "factor 0. `min` and `max` are the training rows' range, which plays no part in the coding. With an `anchor`, "
      + "x is the relative value, and is missing if any cell that it takes is.")
  record Numeric(String column, @Nullable Integer lag, double fill, double center, double factor, @Nullable Double min,
      @Nullable Double max, @Nullable Anchor anchor) implements Input {

    /** Leaves room to extrapolate, and keeps a network from overflowing on a value such as 1e30. */
    public static final float LIMIT = 1000;

    public Numeric(String column, @Nullable Integer lag, double fill, double center, double factor) {
      this(column, lag, fill, center, factor, null, null, null);
    }

    public Numeric(String column, @Nullable Integer lag, double fill, double center, double factor,
        @Nullable Double min, @Nullable Double max) {
      this(column, lag, fill, center, factor, min, max, null);
    }

    @Override
    public List<String> keys() {
      return Stream.concat(Stream.of(key()), Anchor.keys(anchor, column).stream()).distinct().toList();
    }

    @Override
    public List<String> codedNames() {
      return List.of(key());
    }
  }

  @Schema(name = "BinaryInput", description = "One input: -1 for the first of two categories, 1 for the second, and "
      + "0 for a missing cell or any other category.")
  record Binary(String column, @Nullable Integer lag, List<String> categories) implements Input {

    @Override
    public List<String> codedNames() {
      return List.of(key() + "=" + categories.getLast());
    }
  }

  @Schema(name = "OneHotInput", description = "One input per category: 1 for the cell's and 0 for the others. All "
      + "are 0 for a missing cell or any other category.")
  record OneHot(String column, @Nullable Integer lag, List<String> categories) implements Input {

    @Override
    public List<String> codedNames() {
      return categories.stream().map(category -> key() + "=" + category).toList();
    }
  }

  @Schema(name = "LookupInput", description = "The few inputs that `values` lists for the cell's category. All are 0 "
      + "for a missing cell or any other category.")
  record Lookup(String column, @Nullable Integer lag, List<String> categories, List<List<Float>> values)
      implements
        Input {

    public int width() {
      return values.isEmpty() ? 0 : values.getFirst().size();
    }

    @Override
    public List<String> codedNames() {
      return IntStream.rangeClosed(1, width()).mapToObj(i -> key() + ":effect" + (width() == 1 ? "" : i)).toList();
    }
  }

  @Schema(name = "WeekdayInput",
      description = "Seven inputs, Monday first: 1 for the weekday that it is `ahead` seconds "
          + "after the date, and 0 for the others. All are 0 for a missing cell.")
  record Weekday(String column, @Nullable Integer lag, double ahead) implements Input {

    @Override
    public boolean readsDates() {
      return true;
    }

    @Override
    public boolean readsTime() {
      return true;
    }

    @Override
    public List<String> codedNames() {
      return Stream.of("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun").map(day -> key() + "=" + day).toList();
    }
  }

  @Schema(name = "CycleInput", description = "For each j from 1 to `harmonics`, the sine and then the cosine of "
      + "2π j (t + ahead) / period. With `dates`, t is in seconds since 1970. All are 0 for a missing cell.")
  record Cycle(String column, @Nullable Integer lag, double period, double ahead, int harmonics, boolean dates)
      implements
        Input {

    @Override
    public boolean readsDates() {
      return dates;
    }

    @Override
    public boolean readsTime() {
      return true;
    }

    @Override
    public List<String> codedNames() {
      String prefix = key() + (!dates ? ":" : period > Step.SECONDS_A_DAY ? ":year_" : ":day_");
      return IntStream.rangeClosed(1, harmonics).boxed()
          .flatMap(j -> Stream.of(prefix + "sin" + j, prefix + "cos" + j)).toList();
    }
  }

  @Schema(name = "ElapsedInput", description = "One input that rises from -1 at `from` to 1 at `to`, in seconds since "
      + "1970, and stays there beyond them. It is 0 for a missing cell.")
  record Elapsed(String column, @Nullable Integer lag, double from, double to) implements Input {

    @Override
    public boolean readsDates() {
      return true;
    }

    @Override
    public boolean readsTime() {
      return true;
    }

    @Override
    public List<String> codedNames() {
      return List.of(key() + ":elapsed");
    }
  }
}
