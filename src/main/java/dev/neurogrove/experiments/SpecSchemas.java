package dev.neurogrove.experiments;

import static java.util.Objects.requireNonNull;

import dev.neurogrove.engine.algorithm.Algorithms;
import dev.neurogrove.problems.Problems;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.Discriminator;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/** Describes each registered algorithm and kind of problem in the API, as one choice of an arm or a problem. */
@Component
@Order(0)
class SpecSchemas implements OpenApiCustomizer {

  private final Problems problems;

  SpecSchemas(Problems problems) {
    this.problems = problems;
  }

  @Override
  public void customise(OpenAPI api) {
    Schema<?> arm = new JsonSchema().description("An algorithm with its settings.");
    Discriminator discriminator = new Discriminator().propertyName(ArmTypes.PROPERTY);
    arm.setDiscriminator(discriminator);
    MediaType body = requireNonNull(requireNonNull(api.getPaths().get(ExperimentController.PATH)).getPost()
        .getRequestBody().getContent().get("application/json"));
    Algorithms.byName().forEach((name, type) -> {
      String reference = describe(api, type);
      requireNonNull(api.getComponents().getSchemas().get(StringUtils.getFilename(reference))).addProperty(Sweeps.GRID,
          grid());
      arm.addOneOfItem(new JsonSchema().$ref(reference));
      discriminator.mapping(name, reference);
      body.addExamples(name, new Example().summary(name + " on Iris").value(JsonMapper.shared().readValue("""
          {"problems": [{"dataset": "iris"}], "arms": [{"algorithm": "%s"}], "repetitions": 1, "seed": 1}"""
          .formatted(name), Map.class)));
    });
    api.getComponents().addSchemas("Arm", arm);
    Schema<?> problem = new JsonSchema().description("What the networks are for. Its kind shows in which one it has of "
        + problems.kinds().stream().map(kind -> "`" + kind.field() + "`").collect(Collectors.joining(", ")) + ".");
    problems.kinds().forEach(kind -> problem.addOneOfItem(new JsonSchema().$ref(describe(api, kind.specType()))));
    api.getComponents().addSchemas("Problem", problem);
    allowNullLists(api.getComponents(), new JsonSchema().$ref("ExperimentSpec"));
  }

  private static Schema<?> grid() {
    return new JsonSchema().types(Set.of("object")).additionalProperties(true).writeOnly(true)
        .description(
            "Makes a sweep: a list of values for each of some settings, such as {\"populationSize\": [20, 50], "
                + "\"trim.elite\": [1, 5]}, gives an arm for each combination, named by its values.");
  }

  /** Adds a record's schema with those of its parts, and returns the reference to it. */
  private static String describe(OpenAPI api, Class<?> type) {
    ModelConverters.getInstance(true).readAll(type).forEach(api.getComponents().getSchemas()::putIfAbsent);
    return ModelConverters.getInstance(true)
        .resolveAsResolvedSchema(new AnnotatedType(type).resolveAsRef(true)).schema.get$ref();
  }

  /**
   * For a list that is not set and cannot be null, a generated Java client sends an empty one. That would turn the
   * default hidden layers into none.
   */
  private static void allowNullLists(Components components, Schema<?> given) {
    Schema<?> schema = given.get$ref() == null
        ? given
        : requireNonNull(components.getSchemas().get(StringUtils.getFilename(given.get$ref())));
    if (schema.getItems() != null) {
      allowNullLists(components, schema.getItems());
    }
    if (schema.getOneOf() != null) {
      schema.getOneOf().forEach(choice -> allowNullLists(components, choice));
    }
    if (schema.getProperties() != null) {
      schema.getProperties().forEach((name, property) -> {
        if (property.getItems() != null && (schema.getRequired() == null || !schema.getRequired().contains(name))) {
          property.addType("null");
        }
        if (!Boolean.TRUE.equals(property.getReadOnly())) {
          allowNullLists(components, property);
        }
      });
    }
  }
}
