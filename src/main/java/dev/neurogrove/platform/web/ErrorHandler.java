package dev.neurogrove.platform.web;

import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.platform.database.StorageRoom;
import dev.neurogrove.platform.json.JsonErrors;
import dev.neurogrove.platform.memory.Watchdog;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.core.JacksonException;

/** Answers every failure as problem details that name the bad field, and never show a stack trace or SQL. */
@RestControllerAdvice
class ErrorHandler extends ResponseEntityExceptionHandler {

  @Override
  protected @Nullable ResponseEntity<Object> handleHttpMessageNotReadable(HttpMessageNotReadableException failure,
      HttpHeaders headers, HttpStatusCode status, WebRequest request) {
    return answer(failure.getCause() instanceof JacksonException json
        ? JsonErrors.refusal(json)
        : ApiException.invalid("body", "must be one JSON object"), request);
  }

  @Override
  protected @Nullable ResponseEntity<Object> handleMethodArgumentNotValid(MethodArgumentNotValidException failure,
      HttpHeaders headers, HttpStatusCode status, WebRequest request) {
    return invalid(failure.getAllErrors().stream().map(error -> describe(error, "body")), request);
  }

  @Override
  protected @Nullable ResponseEntity<Object> handleHandlerMethodValidationException(
      HandlerMethodValidationException failure, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
    return invalid(failure.getParameterValidationResults().stream().flatMap(result -> result.getResolvableErrors()
        .stream().map(error -> describe(error, String.valueOf(result.getMethodParameter().getParameterName())))),
        request);
  }

  @Override
  protected @Nullable ResponseEntity<Object> handleTypeMismatch(TypeMismatchException failure, HttpHeaders headers,
      HttpStatusCode status, WebRequest request) {
    if (failure instanceof MethodArgumentTypeMismatchException argument && failure.getRequiredType() == UUID.class
        && argument.getParameter().hasParameterAnnotation(PathVariable.class)) {
      return answer(ApiException.notFound("such id as", String.valueOf(failure.getValue())), request);
    }
    return answer(ApiException.invalid(String.valueOf(failure.getPropertyName()), mismatch(failure)), request);
  }

  @Override
  protected @Nullable ResponseEntity<Object> handleNoResourceFoundException(NoResourceFoundException failure,
      HttpHeaders headers, HttpStatusCode status, WebRequest request) {
    return answer(new ApiException(HttpStatus.NOT_FOUND, "There is no such route. /swagger-ui.html lists them all."),
        request);
  }

  @ExceptionHandler
  @Nullable
  ResponseEntity<Object> handleOthers(Exception failure, WebRequest request, HttpServletResponse response)
      throws Exception {
    if (response.isCommitted() && !DisconnectedClientHelper.isClientDisconnectedException(failure)) {
      // Tomcat then breaks the connection, so that no client takes half a download for the whole.
      throw failure;
    } else if (Watchdog.lackedMemory(failure)) {
      logger.error("Ran out of memory in answering " + request.getDescription(false), failure);
      return answer(new ApiException(HttpStatus.SERVICE_UNAVAILABLE, "This node ran out of memory. Try again shortly.")
          .retryAfter(Duration.ofSeconds(5)), request);
    } else if (DatabaseErrors.diskFull(failure)) {
      return answer(StorageRoom.full("A disk of the service is full."), request);
    } else if (DatabaseErrors.unavailable(failure)) {
      return answer(new ApiException(HttpStatus.SERVICE_UNAVAILABLE, "The database cannot be reached. Try again "
          + "shortly; experiments carry on once it is back.").retryAfter(Duration.ofSeconds(5)), request);
    } else if (DatabaseErrors.unstorableText(failure)) {
      return answer(new ApiException(HttpStatus.BAD_REQUEST, "Text must not hold the character U+0000."), request);
    } else if (failure instanceof MultipartException) {
      return answer(ApiException.invalid("body", "is not a well-formed multipart upload"), request);
    } else if (DisconnectedClientHelper.isClientDisconnectedException(failure)) {
      return null;
    }
    logger.error("Could not answer " + request.getDescription(false), failure);
    return answer(new ApiException(HttpStatus.INTERNAL_SERVER_ERROR, "The service failed. Its log has the cause."),
        request);
  }

  private static FieldError describe(MessageSourceResolvable error, String parameter) {
    String message = Objects.requireNonNullElse(error.getDefaultMessage(), "is not valid");
    if (error instanceof org.springframework.validation.FieldError field) {
      return new FieldError(field.getField(),
          field.contains(TypeMismatchException.class) ? mismatch(field.unwrap(TypeMismatchException.class)) : message);
    }
    return new FieldError(parameter, message);
  }

  private static String mismatch(TypeMismatchException failure) {
    return "must be " + JsonErrors.expected(failure.getRequiredType());
  }

  private @Nullable ResponseEntity<Object> invalid(Stream<FieldError> errors, WebRequest request) {
    List<FieldError> sorted = errors.sorted(Comparator.comparing(FieldError::field)).toList();
    return answer(ApiException.invalid(sorted), request);
  }

  private @Nullable ResponseEntity<Object> answer(ApiException refusal, WebRequest request) {
    return handleExceptionInternal(refusal, refusal.getBody(), refusal.getHeaders(), refusal.getStatusCode(), request);
  }
}
