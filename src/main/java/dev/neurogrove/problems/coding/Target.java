package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.neurogrove.engine.data.Head;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** The coding of one target column. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({@JsonSubTypes.Type(value = Target.Classes.class, name = "classes"),
    @JsonSubTypes.Type(value = Target.Numeric.class, name = "number")})
public sealed interface Target {

  String column();

  Head head(int firstOutput);

  @Schema(name = "ClassTarget", description = "Labels as the file spelled them. There is one output for each, or "
      + "for two labels a single output that is high for the second.")
  record Classes(String column, List<String> labels, int outputs) implements Target {

    @Override
    public Head.Classes head(int firstOutput) {
      return new Head.Classes(firstOutput, outputs);
    }
  }

  @Schema(name = "NumberTarget", description = "One output; the prediction is mean + deviation * output.")
  record Numeric(String column, double mean, double deviation) implements Target {

    @Override
    public Head.Numeric head(int firstOutput) {
      return new Head.Numeric(firstOutput, mean, deviation);
    }
  }
}
