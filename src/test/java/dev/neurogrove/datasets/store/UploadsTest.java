package dev.neurogrove.datasets.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import dev.neurogrove.platform.database.StorageRoom;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.support.ServiceTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

class UploadsTest extends ServiceTest {

  @Test
  void aNodeThatLosesTheRaceToStoreTheBuiltInsStillStarts(@Autowired JdbcTemplate jdbc,
      @Autowired TransactionTemplate transaction, @Autowired MemoryBudget budget, @Autowired StorageRoom room)
      throws IOException {
    byte[] before = api.get("/datasets/iris/file").expect(200).bytes();
    DatasetRows seesNoDataSetYet = mock(DatasetRows.class);

    new Uploads(seesNoDataSetYet, jdbc, transaction, JsonMapper.shared(), budget, room).afterSingletonsInstantiated();

    assertThat(api.get("/datasets/iris/file").expect(200).bytes()).isEqualTo(before);
  }
}
