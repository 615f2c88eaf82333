package dev.neurogrove.problems;

import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Binds a problem to the record of the kind whose field it has. */
@Component
class ProblemTypes extends ValueDeserializer<ProblemSpec> implements JsonMapperBuilderCustomizer {

  /** Looked up late, since the kinds need the mapper that this is part of. */
  private final ObjectProvider<Problems> problems;

  ProblemTypes(ObjectProvider<Problems> problems) {
    this.problems = problems;
  }

  @Override
  public void customize(JsonMapper.Builder builder) {
    builder.addModule(new SimpleModule("problems").addDeserializer(ProblemSpec.class, this));
  }

  @Override
  public ProblemSpec deserialize(JsonParser parser, DeserializationContext context) {
    List<ProblemKind<?>> kinds = problems.getObject().kinds();
    JsonNode problem = context.readTree(parser);
    List<ProblemKind<?>> named = kinds.stream().filter(kind -> problem.has(kind.field())).toList();
    if (named.size() > 1) {
      throw ApiException.invalid(named.get(1).field(),
          "cannot stand beside " + named.getFirst().field() + ": give each a problem of its own");
    }
    // One that names none is read as the first kind, whose refusal says what is missing or misspelt.
    return context.readTreeAsValue(problem, (named.isEmpty() ? kinds : named).getFirst().specType());
  }
}
