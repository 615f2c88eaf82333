package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.LaneProgram;
import dev.neurogrove.engine.network.Network;
import java.util.ArrayList;
import java.util.List;

/** One episode, step by step. It has the same bits as when the {@link Simulator} plays it. */
public record Recording(List<Frame> frames, float[] finalState) {

  /** The state and the observations are those before the action. */
  public record Frame(float[] state, float[] observation, float action, float reward) {}

  public static Recording of(Environment environment, Network network, float[] start, int maxSteps) {
    ControlLoop loop = new ControlLoop(environment, LaneNetwork.Form.of(List.of(network)), true);
    LaneProgram.Registers registers = loop.program.open();
    for (int lane = 0; lane < LaneProgram.BLOCK; lane++) {
      registers.set(loop.network.firstParameter(), lane, loop.network.parameters(network));
      registers.set(loop.firstState, lane, loop.beginning(start));
    }
    int observations = environment.observations().size();
    List<Frame> frames = new ArrayList<>();
    float[] state = start;
    while (frames.size() < maxSteps && (loop.ended == ControlLoop.NONE || registers.get(loop.ended, 0) == 0)) {
      registers.step();
      frames.add(new Frame(state, read(registers, loop.action + 1, observations), registers.get(loop.action, 0),
          registers.get(loop.reward, 0)));
      state = read(registers, loop.firstState, start.length);
    }
    return new Recording(frames, state);
  }

  private static float[] read(LaneProgram.Registers registers, int first, int count) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = registers.get(first + i, 0);
    }
    return values;
  }
}
