package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Checkpoint;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.dataformat.cbor.CBORMapper;

/** Checkpoints as CBOR, which keeps every float bit for bit, NaN and the infinities included. */
@Repository
public class Checkpoints {

  private static final ObjectMapper CBOR = new CBORMapper();

  private final JdbcClient jdbc;

  Checkpoints(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  record Stored(int engineVersion, byte[] content) {}

  Optional<Stored> find(UUID runId) {
    return jdbc.sql("select engine_version, content from checkpoint where run_id = ?").param(runId)
        .query((row, _) -> new Stored(row.getInt(1), row.getBytes(2))).optional();
  }

  public static byte[] encode(Checkpoint<?> checkpoint) {
    return CBOR.writeValueAsBytes(checkpoint);
  }

  public static <S> Checkpoint<S> decode(byte[] content, Class<S> stateType) {
    return CBOR.readValue(content, CBOR.getTypeFactory().constructParametricType(Checkpoint.class, stateType));
  }
}
