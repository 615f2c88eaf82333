package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.environments.Environment.Observation;
import dev.neurogrove.engine.environments.Environment.Transition;
import dev.neurogrove.engine.kernel.Circuit;
import dev.neurogrove.engine.kernel.LaneProgram;
import dev.neurogrove.engine.kernel.Signal;
import java.util.Arrays;
import java.util.List;

/**
 * One step of an environment under a network, compiled: observe, decide, act. The fields are numbers of registers.
 * An episode's own registers come last, with the state first among them, and the others start at 0.
 */
final class ControlLoop {
  static final int NONE = -1;

  final LaneNetwork network;
  final LaneProgram program;
  final int firstState;
  final int totalReward;
  final int ended;
  /** The last step's reward, where the environment or a recording needs it. */
  final int reward;
  /** Only in a recording: the last step's action, and after it the observations that led to it. */
  final int action;
  private final int episodeRegisters;

  ControlLoop(Environment environment, LaneNetwork.Form form, boolean recording) {
    form.wiring().requireInputs(environment.observations().size());
    form.wiring().requireOutputs(environment.action().outputs());
    Circuit circuit = new Circuit();
    network = new LaneNetwork(form, circuit);
    firstState = circuit.addRegisters(environment.state().size());
    Signal[] state = circuit.registers(firstState, environment.state().size());
    Signal[] observed = environment.observe(state);
    Signal[] outputs = network.outputs(scaled(observed, environment.observations()));
    Signal chosen = environment.action().of(outputs);
    Transition next = environment.advance(state, chosen);
    for (int variable = 0; variable < state.length; variable++) {
      circuit.set(firstState + variable, next.state()[variable]);
    }
    totalReward = circuit.addRegisters(1);
    Signal total = circuit.register(totalReward).plus(next.reward());
    for (Signal output : outputs) {
      // Times 0, an output that has overflowed is NaN, and any other adds nothing.
      total = total.plus(output.times(0));
    }
    circuit.set(totalReward, total);
    Signal over = next.ended();
    ended = over == null ? NONE : circuit.expose(over);
    reward = recording || environment.recentSteps() > 0 ? circuit.expose(next.reward()) : NONE;
    action = recording ? circuit.expose(chosen) : NONE;
    if (recording) {
      Arrays.stream(observed).forEach(circuit::expose);
    }
    episodeRegisters = circuit.addRegisters(0) - firstState;
    program = circuit.compile();
  }

  /** What a lane's registers hold from {@link #firstState} on, to begin an episode. */
  float[] beginning(float[] start) {
    return Arrays.copyOf(start, episodeRegisters);
  }

  private static Signal[] scaled(Signal[] observed, List<Observation> observations) {
    Signal[] inputs = new Signal[observed.length];
    Arrays.setAll(inputs, i -> observed[i].plus(-observations.get(i).center()).times(1 / observations.get(i).scale()));
    return inputs;
  }
}
