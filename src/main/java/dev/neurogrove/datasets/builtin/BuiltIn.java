package dev.neurogrove.datasets.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.table.OwnProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;

/** A built-in data set. Its CSV is stored and read as an upload's is. */
public record BuiltIn(String name, String description, OwnProblem problem, Supplier<String> csv) {

  public static final List<BuiltIn> ALL = List.of(
      new BuiltIn("xor", "Exclusive or. All four rows are in every part.", classes(new OwnProblem.Parts(4, 4, 4)),
          () -> "a,b,class\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n"),
      new BuiltIn("bar-circle", "200 points of the unit square, half of them in a bar or a disc.", classes(null),
          Figures::barCircle),
      new BuiltIn("u-shape", "200 points of the unit square, half of them in a U.", classes(null), Figures::uShape),
      new BuiltIn("two-spirals", "Two interlocked spirals (A. Wieland; K. Lang and M. Witbrock, 1988), with validation "
          + "and test points between the training points.", classes(new OwnProblem.Parts(194, 194, 194)),
          Figures::twoSpirals),
      new BuiltIn("mackey-glass", "The chaotic Mackey-Glass series with a delay of 17: x(t+84) from x(t-18), x(t-12), "
          + "x(t-6) and x(t).", new OwnProblem(List.of(MackeyGlass.TARGET), false, true, MackeyGlass.PARTS),
          MackeyGlass::csv),
      new BuiltIn("iris", "Sepals and petals of three species of iris, in cm. Measured by E. Anderson and published by "
          + "R. A. Fisher (1936); from the UCI Machine Learning Repository.", classes(null), () -> resource("iris")),
      new BuiltIn("glass",
          "Refractive index and oxide content of six kinds of glass. By B. German, Home Office Forensic "
              + "Science Service (1987); from the UCI Machine Learning Repository.",
          classes(null), () -> resource("glass")));

  private static OwnProblem classes(OwnProblem.@Nullable Parts split) {
    return new OwnProblem(List.of("class"), true, false, split);
  }

  private static String resource(String name) {
    try {
      // A checkout on Windows may have changed the line ends.
      return new ClassPathResource("datasets/" + name + ".csv").getContentAsString(UTF_8).replace("\r", "");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
