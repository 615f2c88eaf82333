package dev.neurogrove.experiments.storage;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Adds up the stored rows of each experiment and data set. That reads them, so it is done once for what is final. */
@Repository
class StoredSizes {

  /** A large value's stored size is known without reading it. The 200 bytes are the rest of a run's row. */
  private static final String OF_EXPERIMENT =
      """
          select coalesce((select pg_column_size(spec) + coalesce(pg_column_size(submitted), 0) from experiment
            where id = :id::uuid), 0) + coalesce(sum(
            200 + coalesce(pg_column_size(result), 0)
            + (select coalesce(sum(pg_column_size(document) + pg_column_size(functions)), 0) from model where run_id = run.id)
            + (select coalesce(sum(pg_column_size(b.*)), 0) from generation_block b where run_id = run.id)
            + (select coalesce(sum(pg_column_size(networks)), 0) from batch where run_id = run.id)
            + (select coalesce(sum(pg_column_size(content)), 0) from checkpoint where run_id = run.id)
            + (select coalesce(sum(pg_column_size(content)), 0) from last_checkpoint where run_id = run.id)), 0)
          from run where experiment_id = :id::uuid""";
  private static final String OF_DATASET = """
      select coalesce((select pg_column_size(document) from dataset where id = :id), 0)
        + coalesce(sum(pg_column_size(b.*)), 0) from dataset_block b where dataset_id = :id""";

  private final JdbcClient jdbc;
  private final Cache<String, Long> known = Caffeine.newBuilder().maximumSize(20_000).build();

  StoredSizes(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  @Schema(name = "StoredItem")
  record Item(String id, String name, long bytes) {}

  private record Listed(String id, String name, boolean isFinal) {}

  long database() {
    return jdbc.sql("select pg_database_size(current_database())").query(Long.class).single();
  }

  List<Item> experiments(int limit) {
    return largest("select id, name, finished_at is not null from experiment join progress on id = experiment_id",
        OF_EXPERIMENT, limit);
  }

  List<Item> datasets(int limit) {
    return largest("select id, name, true from dataset", OF_DATASET, limit);
  }

  private List<Item> largest(String listing, String sizeOfOne, int limit) {
    return jdbc.sql(listing).query((row, _) -> new Listed(row.getString(1), row.getString(2), row.getBoolean(3))).list()
        .stream()
        .map(each -> new Item(each.id(), each.name(),
            each.isFinal() ? known.get(each.id(), id -> size(sizeOfOne, id)) : size(sizeOfOne, each.id())))
        .sorted(Comparator.comparingLong(Item::bytes).reversed().thenComparing(Item::id)).limit(limit).toList();
  }

  private long size(String sizeOfOne, String id) {
    return jdbc.sql(sizeOfOne).param("id", id).query(Long.class).single();
  }
}
