package dev.neurogrove.experiments;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.neurogrove.engine.algorithm.Algorithms;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.platform.web.ApiException;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.stereotype.Component;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.NamedType;
import tools.jackson.databind.jsontype.TypeIdResolver;

/** Binds an arm to the settings record of the algorithm that it names. */
@Component
class ArmTypes extends DeserializationProblemHandler implements JsonMapperBuilderCustomizer {

  static final String PROPERTY = "algorithm";

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = PROPERTY,
      visible = true)
  private interface ByAlgorithm {}

  @Override
  public void customize(JsonMapper.Builder builder) {
    builder.addMixIn(Arm.class, ByAlgorithm.class).addHandler(this);
    Algorithms.byName().forEach((name, type) -> builder.registerSubtypes(new NamedType(type, name)));
  }

  @Override
  public JavaType handleUnknownTypeId(DeserializationContext context, JavaType base, String id, TypeIdResolver resolver,
      String failure) {
    return handleMissingTypeId(context, base, resolver, failure);
  }

  @Override
  public JavaType handleMissingTypeId(DeserializationContext context, JavaType base, TypeIdResolver resolver,
      String failure) {
    if (base.hasRawClass(Arm.class)) {
      throw ApiException.invalid(PROPERTY, "must be one of " + String.join(", ", Algorithms.byName().keySet()));
    }
    return super.handleMissingTypeId(context, base, resolver, failure);
  }
}
