package dev.neurogrove.platform.web;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "One thing that is wrong with a request.")
public record FieldError(
    @Schema(description = "A path into the body, or a parameter's name.",
        example = "arms[0].populationSize") String field,
    String message) {

  /** The same error, seen from the object that holds this one at the given path. */
  public FieldError under(String parent) {
    return new FieldError(field.isEmpty() ? parent : parent + "." + field, message);
  }
}
