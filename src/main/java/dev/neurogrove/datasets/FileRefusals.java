package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.platform.web.ApiException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers the reader's refusals, each as an error of the parameter that settles it. */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
class FileRefusals {

  @ExceptionHandler
  ErrorResponse refuse(UnreadableFile refusal) {
    String message = String.valueOf(refusal.getMessage());
    String parameter = refusal.parameter();
    return parameter == null ? ApiException.tooLarge(message) : ApiException.invalid(parameter, message);
  }
}
