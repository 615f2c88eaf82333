package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Checkpoint;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.dataformat.cbor.CBORMapper;

/** Checkpoints as CBOR, which keeps every float bit for bit, NaN and the infinities included. */
public final class Checkpoints {

  private static final ObjectMapper CBOR = new CBORMapper();

  private Checkpoints() {}

  public static byte[] encode(Checkpoint<?> checkpoint) {
    return CBOR.writeValueAsBytes(checkpoint);
  }

  public static <S> Checkpoint<S> decode(byte[] content, Class<S> stateType) {
    return CBOR.readValue(content, CBOR.getTypeFactory().constructParametricType(Checkpoint.class, stateType));
  }
}
