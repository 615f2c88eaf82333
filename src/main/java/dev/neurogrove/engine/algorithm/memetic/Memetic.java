package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.algorithm.common.Diversity;
import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a run through its two stages. */
final class Memetic implements Algorithm<Memetic.State> {

  /**
   * @param teachers best first; none once the committee has been chosen
   * @param front the students, and until then the teachers' networks in their place
   */
  record State(int generation, List<Teacher> teachers, @Nullable Committee committee, Front front, long evaluations) {}

  private final MemeticRun run;
  private final Folds folds;
  private final Teachers teachers;
  /** Follows from the committee, which never changes, and is too large for a checkpoint. */
  private @Nullable Distillation distillation;

  Memetic(MemeticRun run) {
    this.run = run;
    folds = run.folds();
    teachers = new Teachers(run, folds);
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    return Proposal.done(withTeachers(0, teachers.first(), FirstTeacher.ALL.size()));
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    if (generation <= Budget.lastTeacherGeneration(run.arm().effort())) {
      return Proposal.done(withTeachers(generation, teachers.next(previous.teachers(), generation),
          previous.evaluations() + Budget.TEACHERS_PER_GENERATION));
    }
    Committee chosen = previous.committee();
    Committee committee = chosen == null ? Committee.of(previous.teachers(), folds, run) : chosen;
    Students students = new Students(run, distillationOf(committee));
    Front front = chosen == null ? students.first(committee, generation) : students.next(previous.front(), generation);
    return Proposal.done(
        new State(generation, List.of(), committee, front, previous.evaluations() + Budget.STUDENTS_PER_GENERATION));
  }

  private State withTeachers(int generation, List<Teacher> ranked, long evaluations) {
    return new State(generation, ranked, null, new Front(List.of()).with(teachers.provisionalResults(ranked), run),
        evaluations);
  }

  private Distillation distillationOf(Committee committee) {
    if (distillation == null) {
      distillation = Distillation.of(committee, folds, run);
    }
    return distillation;
  }

  @Override
  public Report report(State state) {
    CostTally tally = new CostTally();
    state.front().students().forEach(student -> tally.add(run.cost(student)));
    // Networks of different structure have no genes in common, so their diversity is that of the logarithm of size.
    float[][] sizes = state.front().students().stream()
        .map(student -> new float[]{(float) StrictMath.log1p(student.connections())}).toArray(float[][]::new);
    return new Report(state.front().best(run).network(), state.evaluations(), tally.lowest(), tally.mean(),
        List.of(Measures.DIVERSITY.of(Diversity.of(sizes)), tally.overflowed()),
        state.generation() >= Budget.lastGeneration(run.arm().effort()));
  }

  @Override
  public List<Network> front(State state) {
    return state.front().undominated().stream().map(Student::network).toList();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Double estimatedError(State state, Network network) {
    if (!Folds.holdOut(run.budget().rows())) {
      return null;
    }
    return state.front().students().stream().filter(student -> student.network() == network)
        .map(student -> run.sample().errorFactor() * run.error(student.performance())).findFirst().orElse(null);
  }
}
