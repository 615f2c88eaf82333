package dev.neurogrove.platform.web;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;

/** A refusal whose text is meant for the user. It is answered as RFC 9457 problem details. */
public final class ApiException extends ErrorResponseException {

  private static final long serialVersionUID = 1;
  private static final int ERRORS_IN_DETAIL = 3;

  private final String detail;
  private final transient List<FieldError> errors;

  public ApiException(HttpStatus status, String detail) {
    this(status, detail, List.of());
  }

  public ApiException(HttpStatus status, String detail, List<FieldError> errors) {
    super(status, ProblemDetail.forStatusAndDetail(status, detail), null);
    this.detail = detail;
    this.errors = List.copyOf(errors);
    if (!errors.isEmpty()) {
      getBody().setProperty("errors", this.errors);
    }
  }

  public static ApiException invalid(String field, String message) {
    return invalid(List.of(new FieldError(field, message)));
  }

  public static ApiException invalid(List<FieldError> errors) {
    String first = errors.stream().limit(ERRORS_IN_DETAIL).map(error -> error.field() + ": " + error.message())
        .collect(Collectors.joining("; "));
    int more = errors.size() - ERRORS_IN_DETAIL;
    return new ApiException(HttpStatus.BAD_REQUEST, more > 0 ? first + "; and " + more + " more" : first, errors);
  }

  /** For instance {@code notFound("run", id)}. */
  public static ApiException notFound(String kind, Object id) {
    return new ApiException(HttpStatus.NOT_FOUND, "There is no " + kind + " " + id + ".");
  }

  public static ApiException conflict(String detail) {
    return new ApiException(HttpStatus.CONFLICT, detail);
  }

  public static ApiException tooLarge(String detail) {
    return new ApiException(HttpStatus.CONTENT_TOO_LARGE, detail);
  }

  public ApiException retryAfter(Duration wait) {
    getHeaders().set(HttpHeaders.RETRY_AFTER, Long.toString(wait.toSeconds()));
    return this;
  }

  /** Whether the same call may succeed shortly. */
  public boolean isPassing() {
    return getHeaders().containsHeader(HttpHeaders.RETRY_AFTER);
  }

  public List<FieldError> errors() {
    return errors;
  }

  @Override
  public String getMessage() {
    return detail;
  }
}
