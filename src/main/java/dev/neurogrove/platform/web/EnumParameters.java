package dev.neurogrove.platform.web;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.format.FormatterRegistry;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

/** Reads an enum in a query as JSON bodies spell it. */
@Component
class EnumParameters implements ConverterFactory<String, Enum<?>>, WebMvcConfigurer {

  @Override
  public void addFormatters(FormatterRegistry registry) {
    registry.addConverterFactory(this);
  }

  @Override
  public <T extends Enum<?>> Converter<String, @Nullable T> getConverter(Class<T> type) {
    return text -> text.isEmpty()
        ? null
        : Arrays.stream(type.getEnumConstants())
            .filter(constant -> text.equalsIgnoreCase(JsonMapper.shared().convertValue(constant, String.class)))
            .findFirst().orElseThrow(() -> new IllegalArgumentException("not a " + type.getSimpleName()));
  }
}
