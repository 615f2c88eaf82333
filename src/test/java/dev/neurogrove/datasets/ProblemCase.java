package dev.neurogrove.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.problem.ProblemSpec;
import dev.neurogrove.datasets.problem.Problems;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.platform.ApiException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/** Problems on small tables in memory. */
abstract class ProblemCase {

  static final Encoding STANDARD = new Encoding(Encoding.Scaling.STANDARD, false);
  static final Encoding RANGE = new Encoding(Encoding.Scaling.RANGE, true);
  static final JsonMapper JSON = JsonMapper.shared();

  final MemoryCatalog catalog = new MemoryCatalog();
  final Problems problems = new Problems(catalog);

  static String csv(String header, int rows, IntFunction<String> row) {
    return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  String table(String header, int rows, IntFunction<String> row) {
    return catalog.add(csv(header, rows, row)).id();
  }

  /** The fields are JSON with single quotes. Every problem that a test resolves must also resolve to itself. */
  ProblemSpec resolve(String dataset, String fields) {
    String json = "{'dataset': '" + dataset + "'" + (fields.isEmpty() ? "" : ", " + fields) + "}";
    ProblemSpec resolved = problems.resolve(JSON.readValue(json.replace('\'', '"'), ProblemSpec.class));
    assertThat(problems.resolve(JSON.readValue(JSON.writeValueAsString(resolved), ProblemSpec.class)))
        .isEqualTo(resolved);
    return resolved;
  }

  void assertRefused(String dataset, String fields, String field, String message) {
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> resolve(dataset, fields))
        .withMessageStartingWith(field + ": ").withMessageContaining(message);
  }
}
