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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a run through its two stages. */
final class Memetic implements Algorithm<Memetic.State> {

  /** The share of a stopgap's connections that each step of its descent keeps. */
  private static final double STOPGAP_KEPT = 0.5;
  /** A stopgap is judged on few rows, where a large one may win by luck. */
  private static final int MAX_STOPGAP_CONNECTIONS = 400;

  /**
   * @param teachers best first; none once the committee has been chosen
   * @param front the students, and until then stopgaps in their place
   */
  record State(int generation, List<Teacher> teachers, @Nullable Committee committee, Front front, long evaluations) {}

  private final MemeticRun run;
  private final Predicate<Network> meetsTarget;
  private final Folds folds;
  private final Teachers teachers;
  private @Nullable Forest forest;
  /** Follows from the committee, which never changes, and is too large for a checkpoint. */
  private @Nullable Lesson lesson;

  /** @param meetsTarget whether a network is as good as a stop rule asks */
  Memetic(MemeticRun run, Predicate<Network> meetsTarget) {
    this.run = run;
    this.meetsTarget = meetsTarget;
    folds = run.folds();
    teachers = new Teachers(run, folds);
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public Proposal<State> start() {
    List<Teacher> ranked = teachers.first(forest());
    List<Student> stopgaps = stopgaps(ranked.getFirst());
    return Proposal
        .done(new State(0, ranked, null, Front.NONE.with(stopgaps, run), FirstTeacher.ALL.size() + stopgaps.size()));
  }

  /** What a run that ends among the teachers gives: a teacher that is cut down quickly, on the real rows. */
  private List<Student> stopgaps(Teacher teacher) {
    Lesson real = Lesson.ofRealRows(folds, teacher.genes().decay(), 1, run);
    int most = Math.max(MAX_STOPGAP_CONNECTIONS, 8 * run.outputs());
    return new Descent(real, STOPGAP_KEPT, run.budget().workPerStopgap())
        .from(teacher.networks().getFirst(), TrainingGenes.of(true, real.decay(), 0).withRateTimes(0.5),
            run.random(0, MemeticRun.Purpose.STUDENT, 0))
        .stream().filter(student -> student.connections() <= most).toList();
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    if (generation <= Budget.lastTeacherGeneration(run.arm().effort())) {
      return Proposal.done(new State(generation, teachers.next(previous.teachers(), generation), null, previous.front(),
          previous.evaluations() + Budget.TEACHERS_PER_GENERATION));
    }
    Committee chosen = previous.committee();
    if (chosen != null) {
      return Proposal.done(new State(generation, List.of(), chosen, students(chosen).next(previous.front(), generation),
          previous.evaluations() + Budget.STUDENTS_PER_GENERATION));
    }
    Committee committee = Committee.of(previous.teachers(), forest(), folds, run);
    List<Student> first =
        students(committee).first(committee.members().getFirst().layers(), forest().manyRamps(), generation);
    return Proposal.done(
        new State(generation, List.of(), committee, Front.NONE.with(first, run),
            previous.evaluations() + first.size()));
  }

  private Forest forest() {
    if (forest == null) {
      forest = Forest.of(folds, run);
    }
    return forest;
  }

  private Students students(Committee committee) {
    if (lesson == null) {
      lesson = Lesson.of(committee, folds, run);
    }
    return new Students(lesson);
  }

  @Override
  public Report report(State state) {
    CostTally tally = new CostTally();
    state.front().students().forEach(student -> tally.add(run.cost(student)));
    // Networks of different structure have no genes in common, so their diversity is that of the logarithm of size.
    float[][] sizes = state.front().students().stream()
        .map(student -> new float[]{(float) StrictMath.log1p(student.connections())}).toArray(float[][]::new);
    return new Report(result(state.front()), state.evaluations(), tally.lowest(), tally.mean(),
        List.of(Measures.DIVERSITY.of(Diversity.of(sizes)), tally.overflowed()),
        state.generation() >= Budget.lastGeneration(run.arm().effort()));
  }

  /** Whoever names an error that is good enough gets the smallest network that reaches it. */
  private Network result(Front front) {
    return front.undominated().stream().map(Student::network).filter(meetsTarget).findFirst()
        .orElseGet(() -> front.best(run).network());
  }

  @Override
  public boolean hasOnlyStopgap(State state) {
    return state.committee() == null;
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
