package dev.neurogrove.engine.algorithm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The pinned fingerprints: for each engine version a heading, and then one line for each problem and arm. */
record Pins(Map<String, List<String>> byHeading) {

  static Pins of(List<String> lines) {
    Map<String, List<String>> byHeading = new LinkedHashMap<>();
    List<String> section = null;
    for (String line : lines) {
      if (line.startsWith("engine version ")) {
        section = byHeading.computeIfAbsent(line, _ -> new ArrayList<>());
      } else {
        section.add(line);
      }
    }
    return new Pins(byHeading);
  }

  List<String> of(int version) {
    return byHeading.getOrDefault("engine version " + version, List.of());
  }

  /** A released version keeps every line that it has, and gains only those of new problems and arms. */
  Pins updated(int version, List<String> results, boolean released) {
    List<String> kept = released ? of(version) : List.of();
    List<String> known = kept.stream().map(Pins::subject).toList();
    Map<String, List<String>> changed = new LinkedHashMap<>(byHeading);
    changed.put("engine version " + version,
        Stream.concat(kept.stream(), results.stream().filter(line -> !known.contains(subject(line)))).toList());
    return new Pins(changed);
  }

  List<String> lines() {
    return byHeading.entrySet().stream()
        .flatMap(section -> Stream.concat(Stream.of(section.getKey()), section.getValue().stream())).toList();
  }

  private static String subject(String line) {
    return line.substring(line.indexOf(' '));
  }
}
