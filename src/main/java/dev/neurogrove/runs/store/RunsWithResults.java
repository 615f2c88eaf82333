package dev.neurogrove.runs.store;

import dev.neurogrove.platform.web.ApiException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.core.JsonParser;
import tools.jackson.core.filter.FilteringParserDelegate;
import tools.jackson.core.filter.TokenFilter;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs whose results are fetched a few at a time as the list is gone through. One result may hold megabytes, so those
 * of a page need not fit in memory together. For one thread.
 */
final class RunsWithResults extends AbstractList<RunView> {
  private static final int FETCHED_BYTES = 1 << 20;
  /** Leaves out all that is bulky, wherever it stands, without making objects of it. */
  private static final TokenFilter MEASURES_ALONE = new TokenFilter() {
    private static final Set<String> BULKY =
        Set.of("front", "inputsUsed", "confusion", "labels", "precision", "recall");

    @Override
    public @Nullable TokenFilter includeProperty(String name) {
      return BULKY.contains(name) ? null : this;
    }

    @Override
    public boolean includeEmptyObject(boolean contentsFiltered) {
      return true;
    }
  };

  private final List<Run> runs;
  private final JdbcClient jdbc;
  private final JsonMapper json;
  private final boolean whole;
  private final Map<UUID, byte[]> fetched = new HashMap<>();

  /** @param whole whether results keep their fronts and their figures by label */
  RunsWithResults(List<Run> runs, boolean whole, JdbcClient jdbc, JsonMapper json) {
    this.runs = runs;
    this.whole = whole;
    this.jdbc = jdbc;
    this.json = json;
  }

  /** The most memory that going through it takes: the fetched text, and one result as objects. */
  long bytes() {
    LongSummaryStatistics sizes = runs.stream().mapToLong(Run::resultBytes).summaryStatistics();
    return Math.min(sizes.getSum(), FETCHED_BYTES) + (whole ? 6 : 3) * Math.max(0, sizes.getMax());
  }

  @Override
  public RunView get(int index) {
    Run run = runs.get(index);
    if (run.resultBytes() == 0) {
      return run.view(null);
    }
    if (!fetched.containsKey(run.id())) {
      fetchFrom(index);
    }
    byte[] result = fetched.get(run.id());
    if (result == null) {
      throw ApiException.notFound("run", run.id());
    }
    try (JsonParser parser = json.createParser(result)) {
      return run.view(json.readValue(
          whole
              ? parser
              : new FilteringParserDelegate(parser, MEASURES_ALONE, TokenFilter.Inclusion.INCLUDE_ALL_AND_PATH, true),
          RunResult.class));
    }
  }

  @Override
  public int size() {
    return runs.size();
  }

  void fetchFrom(int first) {
    fetched.clear();
    List<UUID> ids = new ArrayList<>();
    long bytes = 0;
    for (int index = first; index < runs.size() && bytes < FETCHED_BYTES; index++) {
      if (runs.get(index).resultBytes() > 0) {
        ids.add(runs.get(index).id());
        bytes += runs.get(index).resultBytes();
      }
    }
    if (!ids.isEmpty()) {
      jdbc.sql("select id, result from run where id = any(?)").param(ids.toArray(UUID[]::new)).query(row -> {
        fetched.put(row.getObject("id", UUID.class), row.getBytes("result"));
      });
    }
  }
}
