package dev.neurogrove.engine.kernel;

import static dev.neurogrove.engine.kernel.Instructions.FIRST;
import static dev.neurogrove.engine.kernel.Instructions.LEFT;
import static dev.neurogrove.engine.kernel.Instructions.RECORD;
import static dev.neurogrove.engine.kernel.Instructions.SCALE;
import static dev.neurogrove.engine.kernel.Instructions.SHIFT;
import static dev.neurogrove.engine.kernel.Instructions.WEIGHTS;
import static dev.neurogrove.engine.kernel.Instructions.WIDTH;
import static dev.neurogrove.engine.kernel.Lanes.QUARTER;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LT;

import java.util.List;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;

/** Writes neurons' weights and lines into their instructions, an instruction at a time and without a branch. */
public final class InstructionWeights {

  /** How many numbers must follow the last weight. They are read and not used. */
  public static final int SLACK = WIDTH;
  /** A neuron's code gives the number of its form from this bit up. */
  public static final int FORM_BIT = 16;

  private static final int FORM_FLOATS = 4 * WIDTH;

  /**
   * How a kernel wants its weights: times {@code sign + byScale * scale}, the first also {@code fanIn * firstByFanIn}
   * times the scale, and padded with a weight that changes nothing. Its result is scaled by {@code sign * scale}.
   */
  public record Form(float sign, float byScale, float firstByFanIn, float padding) {}

  private final int[] table;
  private final float[] forms;
  /** Per instruction: its neuron's number, and where its weights begin. */
  private final int[] neuronOf;
  private final int[] fromOf;
  /** Per instruction and source: the fan-in for a neuron's first, 0 for the others, and -1 for padding. */
  private final float[] leads;

  /** For the instructions added so far, whose weights will stand one neuron's after another's. */
  public InstructionWeights(Instructions instructions, float[] forms) {
    this.forms = forms;
    table = instructions.table;
    neuronOf = new int[Instructions.number(instructions.end())];
    fromOf = new int[neuronOf.length];
    leads = new float[neuronOf.length * WIDTH];
    for (int number = 0, neuron = -1, from = 0; number < neuronOf.length; number++) {
      int left = table[number * RECORD + LEFT];
      if (table[number * RECORD + FIRST] == number * RECORD) {
        neuron++;
        leads[number * WIDTH] = left;
      }
      neuronOf[number] = neuron;
      fromOf[number] = from;
      from += Math.min(left, WIDTH);
      for (int position = left; position < WIDTH; position++) {
        leads[number * WIDTH + position] = -1;
      }
    }
  }

  /** Lays forms out for the constructor, each number a vector wide. */
  public static float[] table(List<Form> forms) {
    float[] table = new float[forms.size() * FORM_FLOATS];
    IntStream.range(0, table.length).forEach(at -> {
      Form form = forms.get(at / FORM_FLOATS);
      table[at] = List.of(form.sign, form.byScale, form.firstByFanIn, form.padding).get(at % FORM_FLOATS / WIDTH);
    });
    return table;
  }

  /** Sets the instructions from {@code first} up to {@code end}. The last three arrays have an entry for each neuron. */
  public void set(int first, int end, float[] weights, int[] codes, float[] scales, float[] shifts) {
    for (int number = Instructions.number(first); number < Instructions.number(end); number++) {
      int neuron = neuronOf[number];
      int form = (codes[neuron] >> FORM_BIT) * FORM_FLOATS;
      FloatVector scale = FloatVector.broadcast(QUARTER, scales[neuron]);
      FloatVector sign = fromArray(QUARTER, forms, form);
      FloatVector lead = fromArray(QUARTER, leads, number * WIDTH);
      sign.add(fromArray(QUARTER, forms, form + WIDTH).mul(scale))
          .add(fromArray(QUARTER, forms, form + 2 * WIDTH).mul(lead).mul(scale))
          .mul(fromArray(QUARTER, weights, fromOf[number]))
          .blend(fromArray(QUARTER, forms, form + 3 * WIDTH), lead.compare(LT, 0f))
          .reinterpretAsInts().intoArray(table, number * RECORD + WEIGHTS);
      table[number * RECORD + SCALE] = Float.floatToRawIntBits(sign.mul(scale).lane(0));
      table[number * RECORD + SHIFT] = Float.floatToRawIntBits(shifts[neuron]);
    }
  }
}
