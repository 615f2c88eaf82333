package dev.neurogrove.runs.external;

import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A batch's id is drawn at random, so no late answer can land on another network, not even after a restore. */
record EvaluationId(UUID batch, int place) {
  private static final Pattern FORM =
      Pattern.compile("([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\\.(0|[1-9]\\d{0,2})");

  /** Null for a text that no ask can have given. */
  static @Nullable EvaluationId parse(String text) {
    Matcher parts = FORM.matcher(text);
    return parts.matches() && Integer.parseInt(parts.group(2)) < Rounds.BATCH_SIZE
        ? new EvaluationId(UUID.fromString(parts.group(1)), Integer.parseInt(parts.group(2)))
        : null;
  }

  @Override
  public String toString() {
    return batch + "." + place;
  }
}
