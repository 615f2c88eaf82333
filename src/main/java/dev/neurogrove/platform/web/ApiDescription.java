package dev.neurogrove.platform.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** The parts of the OpenAPI document that belong to no feature. */
@Component
class ApiDescription implements OpenApiCustomizer {

  private static final String OPENING =
      """
          Evolves small neural networks: a table or a task goes in, and a tiny network comes out. The steps, in order:

          1. **Submit** with `POST /experiments`. Its examples run as they stand, and the answer has the experiment's `id`. \
          For a table of your own, first upload it with `POST /datasets`, and give its name as the `dataset`.
          2. **Wait** with `GET /experiments/{id}?wait=60`, until it is `done`.
          3. **Read** `GET /experiments/{id}/runs`. Each run's `result` has its scores and a `modelId`. \
          `GET /experiments/{id}/summary` compares the arms.
          4. **Use** the model: `POST /models/{id}/predictions`, or one of its exports.

          An experiment is problems × arms × repetitions, where an arm is an algorithm with its settings. Each of those is \
          a run, which has generations and ends in a model. The [dashboard](/) takes the same steps in pages.""";

  /** In the order in which a newcomer needs them. Any others follow. */
  private static final List<Tag> FIRST_SECTIONS = List.of(
      new Tag().name("Experiments").description("Start here: submit one, and wait for it."),
      new Tag().name("Runs").description("One arm on one problem, once, with its generations and its result."),
      new Tag().name("Models"), new Tag().name("Studies"), new Tag().name("Data sets"));

  /** Where the id in a path comes from, by the collection that it is in. */
  private static final Map<String, String> IDS = Map.of(
      "experiments", "The `id` in the answer to `POST /experiments`.",
      "runs", "A run's `id`, from `GET /experiments/{id}/runs`.",
      "models", "The `modelId` in a run's `result`, or in an entry of its `front`.",
      "datasets", "A data set's id or name.");

  @JsonInclude(JsonInclude.Include.NON_NULL)
  @Schema(description = "RFC 9457 problem details.")
  record ProblemDetails(String title, int status, String detail,
      @Schema(description = "Each field of the request that is wrong.") @Nullable List<FieldError> errors) {}

  @Override
  public void customise(OpenAPI api) {
    api.info(new Info().title("Neurogrove").version("1").description(OPENING));
    Map<String, Tag> sections = new LinkedHashMap<>();
    Stream.concat(FIRST_SECTIONS.stream(), api.getTags().stream()).forEach(tag -> sections.put(tag.getName(), tag));
    api.setTags(List.copyOf(sections.values()));
    api.getPaths().forEach(ApiDescription::describeId);
    api.servers(List.of(new Server().url("/")));
    ModelConverters.getInstance(true).readAll(ProblemDetails.class).forEach(api.getComponents()::addSchemas);
    api.getComponents().addResponses("Refusal", new ApiResponse()
        .description("The request is refused (4xx), or the database cannot be reached (503).")
        .content(new Content().addMediaType("application/problem+json",
            new MediaType().schema(new JsonSchema().$ref("ProblemDetails")))));
    api.getPaths().values().stream().flatMap(path -> path.readOperations().stream())
        .forEach(operation -> operation.getResponses().addApiResponse("default", new ApiResponse().$ref("Refusal")));
  }

  private static void describeId(String path, PathItem item) {
    IDS.forEach((collection, source) -> {
      if (path.startsWith("/api/v1/" + collection + "/{id}")) {
        item.readOperationsMap().forEach((method, operation) -> operation.getParameters().stream()
            .filter(parameter -> parameter.getName().equals("id"))
            .forEach(id -> id.description(source)
                .setExample(collection.equals("datasets") && method == PathItem.HttpMethod.GET ? "iris" : null)));
      }
    });
  }
}
