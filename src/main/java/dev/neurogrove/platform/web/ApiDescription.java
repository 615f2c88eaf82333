package dev.neurogrove.platform.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.servers.Server;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** The parts of the OpenAPI document that belong to no feature. */
@Component
class ApiDescription implements OpenApiCustomizer {

  @JsonInclude(JsonInclude.Include.NON_NULL)
  @Schema(description = "RFC 9457 problem details.")
  record ProblemDetails(String title, int status, String detail,
      @Schema(description = "Each field of the request that is wrong.") @Nullable List<FieldError> errors) {}

  @Override
  public void customise(OpenAPI api) {
    api.info(new Info().title("Neurogrove").version("1").description("Evolves small neural networks. An experiment is "
        + "problems × arms × repetitions, and each of those is a run, which has generations and ends in a model."));
    api.servers(List.of(new Server().url("/")));
    ModelConverters.getInstance(true).readAll(ProblemDetails.class).forEach(api.getComponents()::addSchemas);
    api.getComponents().addResponses("Refusal", new ApiResponse()
        .description("The request is refused (4xx), or the database cannot be reached (503).")
        .content(new Content().addMediaType("application/problem+json",
            new MediaType().schema(new JsonSchema().$ref("ProblemDetails")))));
    api.getPaths().values().stream().flatMap(path -> path.readOperations().stream())
        .forEach(operation -> operation.getResponses().addApiResponse("default", new ApiResponse().$ref("Refusal")));
  }
}
