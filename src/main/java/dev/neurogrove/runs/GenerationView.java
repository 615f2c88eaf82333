package dev.neurogrove.runs;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measures;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Schema(name = "Generation", description = "The measures that the problem and the algorithm take of one generation. "
    + "Errors and size are those of the best network so far. An undefined number, such as the error on no rows, is "
    + "null.")
record GenerationView(@Schema(description = "0 is the first population.") int generation,
    @Schema(hidden = true) @JsonAnyGetter Map<String, @Nullable Object> measures) {

  static GenerationView of(Generation generation) {
    Map<String, @Nullable Object> measures = new LinkedHashMap<>();
    generation.all().stream().sorted(Comparator.comparingInt(measurement -> Measures.place(measurement.name())))
        .forEach(measurement -> measures.put(measurement.name(), measurement.shown()));
    return new GenerationView(generation.generation(), measures);
  }
}
