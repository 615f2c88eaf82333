package dev.neurogrove.platform.access;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.util.List;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Puts the keys into the OpenAPI document, which gives Swagger UI its Authorize button. */
@Component
class KeyDescription implements OpenApiCustomizer {

  private static final String NAME = "apiKey";

  @Override
  public void customise(OpenAPI api) {
    api.schemaRequirement(NAME, new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer")
        .description("A write key allows everything, and a read key every GET and predictions. No key or a wrong one "
            + "gives 401, and a read key gives 403 on a change. A service that was started without keys needs none."));
    api.security(List.of(new SecurityRequirement().addList(NAME)));
  }
}
