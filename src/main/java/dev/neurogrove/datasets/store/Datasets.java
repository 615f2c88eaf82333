package dev.neurogrove.datasets.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.data.domain.Limit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** The stored data sets. They never change and their ids are never reused, so what is cached cannot go stale. */
@Service
public class Datasets implements Catalog {

  static final int FILE_COLUMN = -1;

  private record ColumnKey(String dataset, int index) {}

  private final DatasetRows rows;
  private final JdbcClient jdbc;
  private final JsonMapper json;
  private final Cache<ColumnKey, Column> columns = Caffeine.newBuilder().softValues()
      .maximumWeight(Runtime.getRuntime().maxMemory() / 4)
      .<ColumnKey, Column>weigher((_, column) -> (int) column.bytes() + 100 * column.labels().size()).build();

  Datasets(DatasetRows rows, JdbcClient jdbc, JsonMapper json) {
    this.rows = rows;
    this.jdbc = jdbc;
    this.json = json;
  }

  @Override
  public Optional<Dataset> find(String idOrName) {
    return rows.findByIdOrName(idOrName, idOrName).map(this::parse);
  }

  public Dataset get(String idOrName) {
    return find(idOrName).orElseThrow(() -> ApiException.notFound("data set", Texts.quote(idOrName)));
  }

  public Page<Dataset> list(PageQuery query) {
    return query.page(rows.findByPositionGreaterThanOrderByPosition(query.after(Long::valueOf).orElse(0L),
        Limit.of(query.limit())), DatasetRow::position).map(this::parse);
  }

  private Dataset parse(DatasetRow row) {
    return json.readValue(row.document(), Dataset.class);
  }

  @Override
  public Column column(Dataset dataset, int index) {
    return columns.get(new ColumnKey(dataset.id(), index), _ -> Column.of(dataset.columns().get(index).type(),
        dataset.rows(), load(dataset, new int[]{index}, Block.LABELS, Integer.MAX_VALUE).map(Block::decode).toList()));
  }

  /** One block of each column. */
  public List<Block> blocks(Dataset dataset, int index) {
    return load(dataset, IntStream.range(0, dataset.columns().size()).toArray(), index, index).map(Block::decode)
        .toList();
  }

  /** Writes the file as it was uploaded. A slow reader holds no connection. */
  public void download(Dataset dataset, OutputStream out) throws IOException {
    long written = 0;
    for (int index = 0; written < dataset.file().bytes(); index++) {
      byte[] bytes = load(dataset, new int[]{FILE_COLUMN}, index, index).findFirst().orElseThrow();
      out.write(bytes);
      written += bytes.length;
    }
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
    columns.asMap().keySet().removeIf(key -> key.dataset().equals(dataset.id()));
  }

  /** Joins the pieces of a range of blocks. */
  private Stream<byte[]> load(Dataset dataset, int[] columnIndexes, int firstBlock, int lastBlock) {
    List<ByteArrayOutputStream> blocks = new ArrayList<>();
    jdbc.sql("""
        select piece, bytes from dataset_block
        where dataset_id = ? and column_index = any(?) and block_index between ? and ?
        order by column_index, block_index, piece""").params(dataset.id(), columnIndexes, firstBlock, lastBlock)
        .query(row -> {
          if (row.getInt(1) == 0) {
            blocks.add(new ByteArrayOutputStream());
          }
          blocks.getLast().writeBytes(row.getBytes(2));
        });
    if (blocks.isEmpty()) {
      throw ApiException.notFound("data set", Texts.quote(dataset.name()));
    }
    return blocks.stream().map(ByteArrayOutputStream::toByteArray);
  }
}
