package dev.neurogrove.problems.coding;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.InputCells;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "How raw rows become a network's inputs, and its outputs become predictions. Everything but "
    + "the labels is fitted on training rows only.")
public record Preprocessing(
    @Schema(description = "Each gives the next one or more of the network's inputs.") List<Input> inputs,
    @Schema(description = "Each takes the next one or more of the network's outputs.") List<Target> targets,
    Source source,
    @Schema(description = "Present for a forecast.") @Nullable Series series) {

  /** A name for each of the network's inputs, such as "mass" or "island=Dream". */
  public List<String> inputNames() {
    return inputs.stream().flatMap(input -> input.codedNames().stream()).toList();
  }

  /** By the key of each cell that {@code keysOf} names, the network's inputs that are coded from it. */
  public Map<String, int[]> nodesByCell(Function<Input, List<String>> keysOf) {
    Map<String, IntStream.Builder> builders = new LinkedHashMap<>();
    int first = 0;
    for (Input input : inputs) {
      int end = first + input.codedNames().size();
      for (String key : keysOf.apply(input)) {
        IntStream.range(first, end).forEach(builders.computeIfAbsent(key, _ -> IntStream.builder()));
      }
      first = end;
    }
    Map<String, int[]> nodes = new LinkedHashMap<>();
    builders.forEach((key, builder) -> nodes.put(key, builder.build().toArray()));
    return nodes;
  }

  /** Which of the network's inputs each cell of a row is needed for. */
  public InputCells cells() {
    Map<String, int[]> needing = nodesByCell(Input::keys);
    List<String> always = targets.stream().flatMap(target -> target.keys().stream()).distinct().toList();
    always.forEach(needing::remove);
    return new InputCells(List.copyOf(needing.values()), always.size());
  }

  /** The outputs of each target, in the targets' order. */
  public List<Head> heads() {
    return heads(targets);
  }

  public static List<Head> heads(List<Target> targets) {
    List<Head> heads = new ArrayList<>(targets.size());
    int firstOutput = 0;
    for (Target target : targets) {
      Head head = target.head(firstOutput);
      heads.add(head);
      firstOutput += head.outputs();
    }
    return heads;
  }
}
