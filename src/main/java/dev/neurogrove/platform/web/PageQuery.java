package dev.neurogrove.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/**
 * The paging parameters of a list, as a controller's argument. Pages are cut by key, never by offset: fetch
 * {@link #limit} rows that lie {@link #after} the last page's key, and hand them to {@link #page}.
 */
@ParameterObject
public record PageQuery(
    @Parameter(description = "How many items a page holds.", schema = @Schema(type = "integer", minimum = "1",
        maximum = "1000", defaultValue = "100")) @Nullable Integer pageSize,
    @Parameter(description = "The nextPageToken of the page before.") @Nullable String pageToken) {

  private static final int DEFAULT_SIZE = 100;
  private static final int MAX_SIZE = 1000;

  /** One more than the page holds, which shows whether another page follows. */
  public int limit() {
    if (pageSize != null && (pageSize < 1 || pageSize > MAX_SIZE)) {
      throw ApiException.invalid("pageSize", "must be between 1 and " + MAX_SIZE);
    }
    return (pageSize == null ? DEFAULT_SIZE : pageSize) + 1;
  }

  /** The key of the last item of the page before; empty for the first page. */
  public <K> Optional<K> after(Function<String, K> parse) {
    if (pageToken == null || pageToken.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(parse.apply(new String(Base64.getUrlDecoder().decode(pageToken), UTF_8)));
    } catch (RuntimeException _) {
      throw ApiException.invalid("pageToken", "is not a token of this list");
    }
  }

  public <T> Page<T> page(List<T> fetched, Function<T, Object> key) {
    int size = limit() - 1;
    if (fetched.size() <= size) {
      return new Page<>(fetched, null);
    }
    byte[] last = key.apply(fetched.get(size - 1)).toString().getBytes(UTF_8);
    return new Page<>(fetched.subList(0, size), Base64.getUrlEncoder().withoutPadding().encodeToString(last));
  }
}
