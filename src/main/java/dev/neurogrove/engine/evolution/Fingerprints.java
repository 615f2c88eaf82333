package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** A chain of SHA-256 hashes over a run's generations, closed by its network. Every NaN hashes alike. */
final class Fingerprints {

  private final MessageDigest digest = DigestUtils.getSha256Digest();

  byte[] extend(byte[] history, Generation next) {
    int values = 0;
    for (Measurement measurement : next.measurements()) {
      values += measurement.values().length;
    }
    ByteBuffer bytes = ByteBuffer.allocate(history.length + 24 + Double.BYTES * values);
    bytes.put(history).putInt(next.generation()).putLong(next.evaluations());
    bytes.putInt(next.hiddenNeurons()).putInt(next.connections());
    for (Measurement measurement : next.measurements()) {
      for (double value : measurement.values()) {
        if (measurement.form() == Measure.Form.LIST) {
          bytes.putInt(Float.floatToIntBits((float) value));
        } else {
          bytes.putLong(Double.doubleToLongBits(value));
        }
      }
    }
    digest.update(bytes.array(), 0, bytes.position() + Integer.BYTES);
    return digest.digest();
  }

  String close(byte[] history, Network network) {
    Wiring wiring = network.wiring();
    ByteBuffer bytes = ByteBuffer.allocate(16 + 8 * wiring.connections() + 12 * wiring.neurons());
    bytes.putInt(wiring.inputs()).putInt(wiring.outputs()).putInt(network.logits() ? 1 : 0);
    put(put(bytes, network.parameters()), network.shapes()).asIntBuffer().put(wiring.firstConnection())
        .put(wiring.sources());
    digest.update(history);
    digest.update(bytes.array());
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      String functions = network.weightFunctions()[neuron].label() + network.nodeFunctions()[neuron].label();
      digest.update(functions.getBytes(StandardCharsets.UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static ByteBuffer put(ByteBuffer bytes, float[] values) {
    for (float value : values) {
      bytes.putInt(Float.floatToIntBits(value));
    }
    return bytes;
  }
}
