package dev.neurogrove.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.MemoryCatalog;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.table.TableProblems;
import dev.neurogrove.problems.table.TableSpec;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/** TableProblems on small tables in memory. */
public abstract class ProblemCase {

  protected static final Encoding STANDARD = new Encoding(Encoding.Scaling.STANDARD, false);
  protected static final Encoding RANGE = new Encoding(Encoding.Scaling.RANGE, true);
  protected static final JsonMapper JSON = JsonMapper.shared();

  protected final MemoryCatalog catalog = new MemoryCatalog();
  protected final TableProblems problems = new TableProblems(catalog);

  protected static String csv(String header, int rows, IntFunction<String> row) {
    return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  protected String table(String header, int rows, IntFunction<String> row) {
    return catalog.add(csv(header, rows, row)).id();
  }

  /** The fields are JSON with single quotes. Every problem that a test resolves must also resolve to itself. */
  protected TableSpec resolve(String dataset, String fields) {
    String json = "{'dataset': '" + dataset + "'" + (fields.isEmpty() ? "" : ", " + fields) + "}";
    TableSpec resolved = problems.resolve(JSON.readValue(json.replace('\'', '"'), TableSpec.class));
    assertThat(problems.resolve(JSON.readValue(JSON.writeValueAsString(resolved), TableSpec.class)))
        .isEqualTo(resolved);
    assertThat(new TableProblems(catalog).rows(resolved, 1)).as("the rows after a restart").usingRecursiveComparison()
        .isEqualTo(problems.rows(resolved, 1));
    return resolved;
  }

  protected double testScore(Arm arm, TableSpec resolved, Measure measure) {
    return Searches.run(arm, problems.prepare(resolved, 1, arm.encoding()).data(), 1).outcome().best().scores().test()
        .get(measure);
  }

  protected void assertRefused(String dataset, String fields, String field, String message) {
    assertThatExceptionOfType(ApiException.class).isThrownBy(() -> resolve(dataset, fields))
        .withMessageStartingWith(field + ": ").withMessageContaining(message);
  }
}
