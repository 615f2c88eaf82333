package dev.neurogrove.runs;

import dev.neurogrove.runs.store.RunState;
import org.jspecify.annotations.Nullable;
import org.springframework.core.convert.converter.Converter;
import org.springframework.stereotype.Component;

/** Reads a state in a query as the API spells it. */
@Component
class StateParameter implements Converter<String, @Nullable RunState> {

  @Override
  public @Nullable RunState convert(String label) {
    return label.isEmpty() ? null : RunState.of(label);
  }
}
