package dev.neurogrove.models;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Target;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Discriminator;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import java.util.Set;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/**
 * Describes a model's inputs and targets as choices that their type tells apart. In springdoc's own description every
 * choice fits every value, so a generated client cannot read a model.
 */
@Component
class CodingSchemas implements OpenApiCustomizer {

  @Override
  public void customise(OpenAPI api) {
    describe(api.getComponents(), Input.class, "inputs");
    describe(api.getComponents(), Target.class, "targets");
  }

  private static void describe(Components components, Class<?> union, String list) {
    String tag = union.getAnnotation(JsonTypeInfo.class).property();
    Schema<?> choice = new JsonSchema().discriminator(new Discriminator().propertyName(tag));
    for (JsonSubTypes.Type type : union.getAnnotation(JsonSubTypes.class).value()) {
      String name = type.value().getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class).name();
      Schema<?> derived = requireNonNull(components.getSchemas().get(name));
      Schema<?> own = derived.getAllOf().getLast();
      own.description(derived.getDescription()).addRequiredItem(tag)
          .addProperty(tag, new JsonSchema().types(Set.of("string"))._enum(List.of(type.name())));
      components.addSchemas(name, own);
      choice.addOneOfItem(new JsonSchema().$ref(name));
      choice.getDiscriminator().mapping(type.name(), Components.COMPONENTS_SCHEMAS_REF + name);
    }
    components.addSchemas(union.getSimpleName(), choice);
    Schema<?> preprocessing = requireNonNull(components.getSchemas().get("Preprocessing"));
    requireNonNull(preprocessing.getProperties().get(list)).setItems(new JsonSchema().$ref(union.getSimpleName()));
  }
}
