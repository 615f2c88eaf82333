package dev.neurogrove.problems.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what {@link Findings} tell in words. */
final class Remarks {

  private final List<String> notes = new ArrayList<>();
  private final List<Findings.Decision> decisions = new ArrayList<>();

  /** A note depends on the data and the resolved choices alone, so that resolving again gives the same. */
  void note(String note) {
    notes.add(note);
  }

  void decide(String field, List<String> choice, String reason) {
    decisions.add(new Findings.Decision(field, String.join(", ", choice), reason));
  }

  /** The inputs that were found to be copies of the target, now or when the given spec was resolved. */
  Set<String> copies(TableSpec given) {
    List<Findings.Decision> earlier = given.findings() == null ? null : given.findings().decisions();
    return Stream.concat(decisions.stream(), earlier == null ? Stream.empty() : earlier.stream())
        .filter(decision -> decision != null && "inputs".equals(decision.field())).map(Findings.Decision::choice)
        .collect(Collectors.toSet());
  }

  List<String> notes() {
    return List.copyOf(notes);
  }

  /** A resolved spec leaves nothing open, so it keeps the decisions that led to it for as long as it is unchanged. */
  @Nullable
  List<Findings.Decision> decisions(TableSpec given, TableSpec resolved) {
    return given.findings() != null && given.with(null, null).equals(resolved.with(null, null))
        ? given.findings().decisions()
        : decisions.isEmpty() ? null : List.copyOf(decisions);
  }
}
