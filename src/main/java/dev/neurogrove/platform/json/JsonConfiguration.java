package dev.neurogrove.platform.json;

import dev.neurogrove.platform.memory.MemoryBudget;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Objects are written as JSON alone, and an undefined number as null. */
@Configuration(proxyBeanMethods = false)
class JsonConfiguration implements WebMvcConfigurer {

  private final StrictJson json;
  private final MemoryBudget budget;

  JsonConfiguration(StrictJson json, MemoryBudget budget) {
    this.budget = budget;
    this.json = json;
  }

  @Bean
  static JacksonModule undefinedNumbersAsNull() {
    FiniteOrNull serializer = new FiniteOrNull();
    return new SimpleModule("undefinedNumbersAsNull")
        .addSerializer(Double.class, serializer).addSerializer(double.class, serializer)
        .addSerializer(Float.class, serializer).addSerializer(float.class, serializer);
  }

  @Override
  public void configureMessageConverters(HttpMessageConverters.ServerBuilder builder) {
    builder.withJsonConverter(new JsonBodyConverter(json, budget));
    // CBOR and YAML are on the class path for checkpoints and the API's description, not for clients.
    builder.configureMessageConvertersList(converters -> converters.removeIf(converter -> converter
        .getSupportedMediaTypes().stream()
        .anyMatch(type -> type.equals(MediaType.APPLICATION_CBOR) || type.equals(MediaType.APPLICATION_YAML))));
  }

  private static final class FiniteOrNull extends ValueSerializer<Number> {

    @Override
    public void serialize(Number value, JsonGenerator json, SerializationContext context) {
      if (!Double.isFinite(value.doubleValue())) {
        json.writeNull();
      } else if (value instanceof Float single) {
        json.writeNumber(single.floatValue());
      } else {
        json.writeNumber(value.doubleValue());
      }
    }
  }
}
