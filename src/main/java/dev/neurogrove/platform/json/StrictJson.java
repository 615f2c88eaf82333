package dev.neurogrove.platform.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** Binds what users send: no type is coerced into another, no field stands twice, and no list holds a null. */
@Component
public class StrictJson {

  final JsonMapper mapper;

  StrictJson(JsonMapper lenient) {
    mapper = lenient.rebuild()
        .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
        .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
        .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .withConfigOverride(List.class, lists -> lists.setNullHandling(JsonSetter.Value.forContentNulls(Nulls.FAIL)))
        .build();
  }

  /** For a body that was read as a tree. It is refused as it would have been on its way in. */
  public <T> T bind(JsonNode body, Class<T> type) {
    try {
      return Optional.ofNullable(mapper.treeToValue(body, type))
          .orElseThrow(() -> ApiException.invalid("body", "must be one JSON object"));
    } catch (JacksonException failure) {
      throw JsonErrors.refusal(failure);
    }
  }
}
