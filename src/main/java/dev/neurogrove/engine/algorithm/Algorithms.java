package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.algorithm.cmaes.CmaesArm;
import dev.neurogrove.engine.algorithm.codeenn.CodeennArm;
import dev.neurogrove.engine.algorithm.memetic.MemeticArm;
import dev.neurogrove.engine.algorithm.mlp.MlpArm;
import dev.neurogrove.engine.algorithm.neat.NeatArm;
import dev.neurogrove.engine.algorithm.netgen.NetgenArm;
import dev.neurogrove.engine.algorithm.sedeenn.SedeennArm;
import dev.neurogrove.engine.evolution.Arm;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** The one place where an algorithm is registered. The API, its schema and the contract test all read it. */
public final class Algorithms {

  private Algorithms() {}

  /** Each algorithm's settings record, under the name that a request gives as {@code algorithm}. */
  public static SequencedMap<String, Class<? extends Arm>> byName() {
    SequencedMap<String, Class<? extends Arm>> arms = new LinkedHashMap<>();
    arms.put(SedeennArm.ALGORITHM, SedeennArm.class);
    arms.put(CodeennArm.ALGORITHM, CodeennArm.class);
    arms.put(NetgenArm.ALGORITHM, NetgenArm.class);
    arms.put(MlpArm.ALGORITHM, MlpArm.class);
    arms.put(MemeticArm.ALGORITHM, MemeticArm.class);
    arms.put(CmaesArm.ALGORITHM, CmaesArm.class);
    arms.put(NeatArm.ALGORITHM, NeatArm.class);
    return arms;
  }
}
