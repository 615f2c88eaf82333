package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coding of one input column, or of one lag of it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({@JsonSubTypes.Type(value = Input.Numeric.class, name = "number"),
    @JsonSubTypes.Type(value = Input.Binary.class, name = "binary"),
    @JsonSubTypes.Type(value = Input.OneHot.class, name = "oneHot")})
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
      + "factor 0. `min` and `max` are the training rows' range, which plays no part in the coding.")
  record Numeric(String column, @Nullable Integer lag, double fill, double center, double factor, @Nullable Double min,
      @Nullable Double max) implements Input {

    /** Leaves room to extrapolate, and keeps a network from overflowing on a value such as 1e30. */
    public static final float LIMIT = 1000;

    public Numeric(String column, @Nullable Integer lag, double fill, double center, double factor) {
      this(column, lag, fill, center, factor, null, null);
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
}
