package dev.neurogrove.platform.json;

import dev.neurogrove.platform.web.ApiException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** Says why a body could not be bound, in the API's words instead of Java's. */
public final class JsonErrors {

  private static final Set<Class<?>> WHOLE = Set.of(Integer.class, Long.class, Short.class);

  private JsonErrors() {}

  public static ApiException refusal(JacksonException failure) {
    String path = path(failure);
    if (failure.getCause() instanceof ApiException own) {
      return own.errors().isEmpty() || path.isEmpty()
          ? own
          : ApiException.invalid(own.errors().stream().map(error -> error.under(path)).toList());
    }
    return ApiException.invalid(path.isEmpty() ? "body" : path, message(failure));
  }

  /** What a value of this type looks like, to follow "must be". */
  public static String expected(@Nullable Class<?> declared) {
    Class<?> type = declared == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(declared);
    if (type.isEnum()) {
      return "one of " + sorted(Arrays.stream(type.getEnumConstants())
          .map(constant -> JsonMapper.shared().convertValue(constant, String.class)).toList());
    } else if (Number.class.isAssignableFrom(type)) {
      return WHOLE.contains(type) ? "a whole number" : "a number";
    } else if (type.isArray() || Collection.class.isAssignableFrom(type)) {
      return "a list";
    } else if (type == Boolean.class) {
      return "true or false";
    } else if (type == UUID.class) {
      return "an id";
    }
    return type == String.class ? "text" : "one JSON object";
  }

  private static String message(JacksonException failure) {
    return switch (failure) {
      case UnrecognizedPropertyException unknown -> "is not a known field; the fields here are "
          + sorted(unknown.getKnownPropertyIds());
      case InvalidNullException _ -> "must not be null";
      case InputCoercionException _ -> "is out of range";
      case StreamConstraintsException _ -> "is nested too deeply, or holds a value that is too long";
      case StreamReadException _ -> "is not valid JSON" + place(failure.getLocation()) + ": "
          + failure.getOriginalMessage().replaceAll("(?s) \\((start marker|for \\w+ starting) at .*|: enable `.*", "");
      case MismatchedInputException mismatch -> "must be " + expected(mismatch.getTargetType());
      default -> failure.getCause() instanceof IllegalArgumentException cause && cause.getMessage() != null
          ? cause.getMessage()
          : "could not be read";
    };
  }

  private static String place(@Nullable TokenStreamLocation at) {
    return at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
  }

  private static String sorted(Collection<?> names) {
    return names.stream().map(String::valueOf).sorted().collect(Collectors.joining(", "));
  }

  private static String path(JacksonException failure) {
    StringBuilder path = new StringBuilder();
    for (JacksonException.Reference step : failure.getPath()) {
      if (step.getPropertyName() != null) {
        path.append(path.isEmpty() ? "" : ".").append(step.getPropertyName());
      } else if (step.getIndex() >= 0) {
        path.append('[').append(step.getIndex()).append(']');
      }
    }
    return path.toString();
  }
}
