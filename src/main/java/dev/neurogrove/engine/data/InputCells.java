package dev.neurogrove.engine.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which cells of a raw row a network needs. One cell may give many inputs, as a category does.
 *
 * @param inputsOfCells for each cell that it can do without, the inputs that are coded from it
 * @param always how many further cells it takes to decode any answer, such as a forecast's last value
 */
public record InputCells(List<int[]> inputsOfCells, int always) {

  public static InputCells oneForEach(int inputs) {
    return new InputCells(IntStream.range(0, inputs).mapToObj(input -> new int[]{input}).toList(), 0);
  }

  /** How many cells a network needs that reads these inputs. */
  public int needed(boolean[] read) {
    return always + (int) inputsOfCells.stream().filter(inputs -> Arrays.stream(inputs).anyMatch(i -> read[i])).count();
  }
}
