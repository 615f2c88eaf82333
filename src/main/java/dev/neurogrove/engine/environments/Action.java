package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.Signal;
import java.util.List;

/** How a network's outputs become what an environment is told to do. */
public sealed interface Action {

  String name();

  int outputs();

  Signal of(Signal[] outputs);

  /** One output for each choice. The largest wins, ties go to the first, and the action is its number. */
  record Choice(String name, List<String> meanings) implements Action {

    @Override
    public int outputs() {
      return meanings.size();
    }

    @Override
    public Signal of(Signal[] outputs) {
      Signal largest = outputs[0];
      Signal winner = largest.constant(0);
      for (int choice = 1; choice < outputs.length; choice++) {
        winner = outputs[choice].ifAbove(largest, winner.constant(choice), winner);
        largest = largest.max(outputs[choice]);
      }
      return winner;
    }
  }

  /** One output, held within ±1, times the limit. */
  record Amount(String name, double limit) implements Action {

    @Override
    public int outputs() {
      return 1;
    }

    @Override
    public Signal of(Signal[] outputs) {
      return outputs[0].clamp(-1, 1).times(limit);
    }
  }
}
