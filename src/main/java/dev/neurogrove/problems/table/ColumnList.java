package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** One column or several, as JSON gives them: a name, a list of names, or "" for none. */
public record ColumnList(List<String> names) {

  static final ColumnList NONE = new ColumnList(List.of());

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static ColumnList of(String name) {
    return name.isEmpty() ? NONE : new ColumnList(List.of(name));
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static ColumnList of(List<String> names) {
    return new ColumnList(names);
  }

  @JsonValue
  Object json() {
    return names.size() > 1 ? names : names.isEmpty() ? "" : String.valueOf(names.getFirst());
  }
}
