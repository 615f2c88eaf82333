package dev.neurogrove.models;

import dev.neurogrove.engine.network.NodeFunction;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A column for each coding, under names that would break a program that took them for code. */
final class AwkwardTable {

  static final String MASS = "mass */ #error /* ??/";
  static final String ISLAND = "\\end{aligned} 100% \"\"\"";
  static final List<String> INPUTS = List.of(MASS, "lambda", "h1", ISLAND, "shop", "when");
  /** A target for each node function. */
  static final List<String> NUMBERS =
      IntStream.range(0, NodeFunction.values().length).mapToObj(index -> "y" + index).toList();
  static final String SPECIES = "species*/";

  private static final List<String> ISLANDS = List.of("*/ Île", "a\\", "${x}^2_#", "model_predict");

  private AwkwardTable() {}

  /** A 32-bit float holds every number and date exactly, so that all forms start from the same values. */
  static List<Map<String, Object>> rows() {
    Random random = new Random(7);
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int i = 0; i < 800; i++) {
      Map<String, Object> row = new LinkedHashMap<>();
      row.put(MASS, i % 7 == 0 ? null : Math.rint(random.nextGaussian(4200, 800)));
      row.put("lambda", 2013 + Math.rint(random.nextGaussian(0, 32)) / 64);
      row.put("h1", i % 11 == 0 ? null : random.nextBoolean() ? "female" : "male");
      row.put(ISLAND, ISLANDS.get(random.nextInt(ISLANDS.size())));
      row.put("shop",
          i % 13 == 0 ? null : "shop " + (char) ('a' + random.nextInt(26)) + (char) ('a' + random.nextInt(5)));
      row.put("when", i % 17 == 0
          ? null
          : LocalDateTime.of(2021, 1, 1, 0, 0).plusDays(random.nextInt(1100)).plusHours(3L * random.nextInt(8))
              .toString());
      NUMBERS.forEach(target -> row.put(target, random.nextGaussian(50, 10)));
      row.put(SPECIES, List.of("Adélie", "/* b", "c\\").get(random.nextInt(3)));
      row.put("sick", random.nextBoolean() ? "yes" : "no");
      rows.add(row);
    }
    return rows;
  }

  static String csv(List<Map<String, Object>> rows) {
    return line(rows.getFirst().keySet().stream().toList())
        + rows.stream().map(row -> line(new ArrayList<>(row.values()))).collect(Collectors.joining());
  }

  private static String line(List<?> cells) {
    return cells.stream().map(cell -> cell == null ? "" : '"' + cell.toString().replace("\"", "\"\"") + '"')
        .collect(Collectors.joining(",", "", "\n"));
  }
}
