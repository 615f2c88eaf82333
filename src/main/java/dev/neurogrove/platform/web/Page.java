package dev.neurogrove.platform.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. See {@link PageQuery}. */
public record Page<T>(
// @formatter:off
    List<T> items,
    @Schema(description = "Pass it as pageToken to get the next page. Absent on the last page.")
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String nextPageToken) {
  // @formatter:on

  public <U> Page<U> map(Function<T, U> view) {
    return new Page<>(items.stream().map(view).toList(), nextPageToken);
  }
}
