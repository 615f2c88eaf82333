package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.neurogrove.engine.data.Head;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coding of one target column. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({@JsonSubTypes.Type(value = Target.Classes.class, name = "classes"),
    @JsonSubTypes.Type(value = Target.Numeric.class, name = "number")})
@JsonInclude(JsonInclude.Include.NON_NULL)
public sealed interface Target {

  String column();

  Head head(int firstOutput);

  /** Its name in answers: its column, or with several horizons such as "sales_h12". */
  default String key() {
    return column();
  }

  static String key(String column, @Nullable Integer horizon) {
    return horizon == null ? column : column + "_h" + horizon;
  }

  /** The cells of a row that it takes to turn its output into a prediction. */
  default List<String> keys() {
    return List.of();
  }

  @Schema(name = "ClassTarget", description = "Labels as the file spelled them. There is one output for each, or "
      + "for two labels a single output that is high for the second.")
  record Classes(String column, List<String> labels, int outputs) implements Target {

    @Override
    public Head.Classes head(int firstOutput) {
      return new Head.Classes(firstOutput, outputs);
    }
  }

  @Schema(name = "NumberTarget", description = "One output; the prediction is mean + deviation * output. "
      + "With an `anchor`, that is the relative value: the prediction is base + scale times it. `horizon` is present "
      + "where a forecast has several. With `min` and `max`, the prediction is held within them.")
  record Numeric(String column, double mean, double deviation, @Nullable Integer horizon, @Nullable Anchor anchor,
      @Nullable Double min, @Nullable Double max) implements Target {

    public Numeric(String column, double mean, double deviation) {
      this(column, mean, deviation, null, null, null, null);
    }

    public Numeric(String column, double mean, double deviation, double min, double max) {
      this(column, mean, deviation, null, null, min, max);
    }

    public double withinBounds(double value) {
      return min == null || max == null ? value : Math.clamp(value, min, max);
    }

    @Override
    public String key() {
      return Target.key(column, horizon);
    }

    @Override
    public List<String> keys() {
      return Anchor.keys(anchor, column);
    }

    @Override
    public Head.Numeric head(int firstOutput) {
      return new Head.Numeric(firstOutput, mean, deviation);
    }
  }
}
