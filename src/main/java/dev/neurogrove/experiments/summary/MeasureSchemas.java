package dev.neurogrove.experiments.summary;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.table.ThresholdCurve;
import dev.neurogrove.experiments.summary.statistics.Estimate;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.JsonSchema;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Adds each measure to the schemas of the answers that may have it, so that none of them spells the measures out. */
@Component
class MeasureSchemas implements ModelConverter, OpenApiCustomizer {
  private static final Set<String> NUMBER_OR_NULL =
      Collections.unmodifiableSet(new LinkedHashSet<>(List.of("number", "null")));

  /** Describes all that a {@link Score} holds beside its measures. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  @Schema(name = "Score",
      description = "How a network does on one part of a problem. A measure that is undefined there "
          + "is null. With several targets it is their mean, and null if it is in a target's units.")
  record ScoreDetails(
// @formatter:off
      @Schema(description = "Of a table.") int rows,
      @Schema(description = "Of a task.") int episodes,
      @Schema(description = "Present where the network has no finite answer for some rows.") boolean overflowed,
      @Schema(description = "The order of `confusion`. In a result, the figures by label stop at 100 labels.")
      List<String> labels,
      @Schema(description = "Row counts by actual label, then by predicted label.", types = {"array", "null"})
      List<List<Integer>> confusion,
      @Schema(description = "By label; null for one that is never predicted.") Map<String, Double> precision,
      @Schema(description = "By label; null for one that no row has.") Map<String, Double> recall,
      @Schema(description = "Of two labels, the rarer in the training rows.") String positiveLabel,
      ScoreDetails baseline,
      @Schema(description = "In a `baseline`, its rule: commonest class, mean, last value or last season.") String name,
      @Schema(description = "Whether the error is below the baseline's by more than the luck of the rows.")
      boolean beatsBaseline,
      @Schema(description = "With several targets or horizons, each by itself.") List<ScoreDetails> targets,
      @Schema(description = "In one of `targets`, its name.") String target,
      @Schema(description = "In an evaluation.") List<ThresholdCurve> curves,
      @Schema(description = "In an evaluation of rows that were sent.") List<String> warnings) {}
  // @formatter:on

  @Override
  public io.swagger.v3.oas.models.media.@Nullable Schema<?> resolve(AnnotatedType type, ModelConverterContext context,
      Iterator<ModelConverter> chain) {
    if (type.getType() != null && Json.mapper().constructType(type.getType()).hasRawClass(Score.class)) {
      return context.resolve(new AnnotatedType(ScoreDetails.class).resolveAsRef(type.isResolveAsRef()));
    }
    return chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
  }

  @Override
  public void customise(OpenAPI api) {
    List<MeasureView> ofScores = Measures.in(Measure.Scope.SCORE).stream().map(MeasureView::of).toList();
    List<MeasureView> ofGenerations = Measures.in(Measure.Scope.GENERATION).stream().map(MeasureView::of).toList();
    List<MeasureView> ofResults = Measures.all().stream().flatMap(RunMeasure::allOf).map(MeasureView::of).toList();
    List<MeasureView> ofParts = ofResults.stream().filter(measure -> measure.part() != null).toList();
    add(api, "Score", ofScores, MeasureSchemas::value);
    add(api, "Generation", ofGenerations, MeasureSchemas::value);
    add(api, "RunResult", ofResults.stream().filter(measure -> measure.part() == null).toList(), MeasureSchemas::value);
    add(api, "BestRun",
        Stream.of(Measures.ERROR, Measures.FITNESS).flatMap(RunMeasure::allOf).map(MeasureView::of).toList(),
        MeasureSchemas::value);
    add(api, "Group", ofResults, reference(api, Estimate.class));
    add(api, "GroupBaseline", ofParts, reference(api, Estimate.class));
    add(api, "GroupTarget", ofParts, reference(api, Estimate.class));
    add(api, "LearningCurve", ofGenerations.stream().filter(measure -> measure.unit() != Measure.Unit.LIST).toList(),
        reference(api, LearningCurves.Band.class));
  }

  private static void add(OpenAPI api, String owner, List<MeasureView> measures,
      Function<MeasureView, JsonSchema> form) {
    var schema = Objects.requireNonNull(api.getComponents().getSchemas().get(owner), owner);
    measures.stream().filter(measure -> !schema.getProperties().containsKey(measure.name()))
        .forEach(measure -> schema.addProperty(measure.name(), form.apply(measure).description(measure.description())));
  }

  private static JsonSchema value(MeasureView measure) {
    JsonSchema schema = new JsonSchema();
    switch (measure.unit()) {
      case LIST -> schema.types(Set.of("array")).items(new JsonSchema().types(Set.of("number")).format("float"));
      case COUNT -> schema.types(new LinkedHashSet<>(List.of("integer", "null"))).format("int64");
      case SHARE -> schema.types(measure.name().equals(Measures.SOLVED.name()) ? Set.of("boolean") : NUMBER_OR_NULL);
      default -> schema.types(NUMBER_OR_NULL).format("double");
    }
    return schema;
  }

  private static Function<MeasureView, JsonSchema> reference(OpenAPI api, Class<?> type) {
    ModelConverters.getInstance(true).readAll(type).forEach(api.getComponents().getSchemas()::putIfAbsent);
    return _ -> (JsonSchema) new JsonSchema().$ref(type.getSimpleName());
  }
}
