package dev.neurogrove.datasets.store;

import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.SpareCache;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** The stored data sets. They never change and their ids are never reused, so what is cached cannot go stale. */
@Service
public class Datasets implements Catalog {

  /** A page of larger descriptions than this has fewer of them. */
  private static final long MOST_PAGE_BYTES = 4 << 20;
  /** The driver, the text and the objects each hold a description. */
  private static final int PARSED_BYTES = 8;

  private record ColumnKey(String dataset, int index) {}

  private final DatasetRows rows;
  private final JdbcClient jdbc;
  private final JsonMapper json;
  private final StoredBlocks blocks;
  private final MemoryBudget budget;
  private final ApplicationEventPublisher events;
  private final SpareCache<ColumnKey, Column> columns;

  Datasets(DatasetRows rows, JdbcClient jdbc, JsonMapper json, StoredBlocks blocks, MemoryBudget budget,
      ApplicationEventPublisher events) {
    this.blocks = blocks;
    this.budget = budget;
    this.rows = rows;
    this.jdbc = jdbc;
    this.json = json;
    this.events = events;
    columns = budget.newSpareCache(1.0 / 3, Column::bytes);
  }

  @Override
  public Optional<Dataset> find(String idOrName) {
    return rows.find(idOrName).map(this::parse);
  }

  /** For a request, which holds the memory for it until it is answered. */
  public Dataset get(String idOrName) {
    budget.reserve(PARSED_BYTES * (long) rows.documentBytes(idOrName).orElse(0), "This data set").untilAnswered();
    return find(idOrName).orElseThrow(() -> ApiException.notFound("data set", Texts.quote(idOrName)));
  }

  public Page<Dataset> list(PageQuery query) {
    long after = query.after(Long::valueOf).orElse(0L);
    int size = 0;
    long bytes = 0;
    for (int each : rows.documentBytesAfter(after, query.limit() - 1)) {
      if (size > 0 && bytes + each > MOST_PAGE_BYTES) {
        break;
      }
      size++;
      bytes += each;
    }
    budget.reserve(PARSED_BYTES * bytes, "This page of data sets").untilAnswered();
    PageQuery page = new PageQuery(Math.max(1, size), null);
    return page.page(rows.after(after, page.limit()), DatasetRow::position)
        .map(this::parse);
  }

  private Dataset parse(DatasetRow row) {
    return json.readValue(row.document(), Dataset.class);
  }

  @Override
  public Column column(Dataset dataset, int index) {
    return columns.get(new ColumnKey(dataset.id(), index), _ -> blocks.column(dataset, index));
  }

  @Transactional
  public void delete(Dataset dataset) {
    if (dataset.builtIn()) {
      throw ApiException
          .conflict("The data set " + Texts.quote(dataset.name()) + " is built in, and cannot be deleted.");
    }
    try {
      rows.remove(dataset.id());
    } catch (DataAccessException failure) {
      if (DatabaseErrors.foreignKeyViolated(failure)) {
        throw ApiException.conflict("The data set " + Texts.quote(dataset.name()) + " is used by an experiment. Delete "
            + "its experiments first.");
      }
      throw failure;
    }
    jdbc.sql("delete from dataset_block where dataset_id = ?").param(dataset.id()).update();
    columns.removeIf(key -> key.dataset().equals(dataset.id()));
    events.publishEvent(new Deleted(dataset.id()));
  }
}
