package dev.neurogrove.models.export.fixed;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.models.graph.ModelGraph;
import java.util.List;
import java.util.Optional;

/**
 * A model in integers, with how well it does.
 *
 * @param checked names the rows on which the fidelity was measured
 */
public record FixedPoint(FixedProgram program, String checked, List<Fidelity> fidelity) {

  /** The training rows settle everything. The test rows are only reported on, or the training rows if there are none. */
  public static FixedPoint of(ModelGraph graph, ExampleRows training, ExampleRows test) {
    Ranges ranges = new Ranges(graph, training);
    FixedProgram program = compact(graph, ranges, training).orElseGet(() -> fine(graph, ranges, training));
    ExampleRows checked = test.rows().isEmpty() ? training : test;
    return new FixedPoint(program, checked.title(), Fidelity.of(graph, program, checked));
  }

  /** With 16-bit tables, if they do. */
  private static Optional<FixedProgram> compact(ModelGraph graph, Ranges ranges, ExampleRows training) {
    try {
      return Optional.of(Lowering.of(graph, ranges, Precision.COMPACT))
          .filter(program -> Fidelity.of(graph, program, training).stream().allMatch(Fidelity::isClose));
    } catch (NotFixable _) {
      return Optional.empty();
    }
  }

  private static FixedProgram fine(ModelGraph graph, Ranges ranges, ExampleRows training) {
    FixedProgram program = Lowering.of(graph, ranges, Precision.FINE);
    for (Fidelity target : Fidelity.of(graph, program, training)) {
      if (target.isTooFar()) {
        throw new NotFixable("its answers turn on differences that are too small beside its largest values. On "
            + training.title() + ", " + Texts.quote(target.answer().name()) + " has " + target.describe());
      }
    }
    return program;
  }
}
