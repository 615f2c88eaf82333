package dev.neurogrove.platform.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Marks in the API's schemas each record component that may be written as null, which strict clients must know. */
@Component
class NullableProperties implements ModelConverter {

  @Override
  public @Nullable Schema<?> resolve(AnnotatedType type, ModelConverterContext context,
      Iterator<ModelConverter> chain) {
    Schema<?> resolved = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
    if (resolved == null || type.getType() == null) {
      return resolved;
    }
    Class<?> owner = Json.mapper().constructType(type.getType()).getRawClass();
    Schema<?> model = resolved.get$ref() == null
        ? resolved
        : context.getDefinedModels().get(StringUtils.getFilename(resolved.get$ref()));
    if (owner.isRecord() && model != null && model.getProperties() != null) {
      for (RecordComponent component : owner.getRecordComponents()) {
        Schema<?> property = model.getProperties().get(component.getName());
        if (property != null && property.getTypes() != null && writtenAsNull(component)) {
          Set<String> types = new LinkedHashSet<>(property.getTypes());
          types.add("null");
          property.setTypes(types);
        }
      }
    }
    return resolved;
  }

  private static boolean writtenAsNull(RecordComponent component) {
    return component.getAnnotatedType().isAnnotationPresent(Nullable.class)
        && !component.getAccessor().isAnnotationPresent(JsonInclude.class)
        && !component.getDeclaringRecord().isAnnotationPresent(JsonInclude.class);
  }
}
