package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a run through its two stages. */
final class Memetic implements Algorithm<Memetic.State> {

  /**
   * @param teachers best first; none once the committee has been chosen
   * @param front empty until then
   */
  record State(int generation, List<Teacher> teachers, @Nullable Committee committee, Front front, long evaluations) {}

  private final Setting setting;
  private final Folds folds;
  private final Teachers teachers;
  /** Follows from the committee, which never changes, and is too large for a checkpoint. */
  private @Nullable Lesson lesson;

  Memetic(Setting setting) {
    this.setting = setting;
    folds = Folds.of(setting);
    teachers = new Teachers(setting, folds);
  }

  @Override
  public Class<State> stateType() {
    return State.class;
  }

  @Override
  public State start() {
    return new State(0, teachers.first(), null, new Front(List.of()), Founder.ALL.size());
  }

  @Override
  public State step(State previous, int generation) {
    if (generation <= Budget.lastTeacherGeneration(setting.arm().effort())) {
      return new State(generation, teachers.next(previous.teachers(), generation), null, previous.front(),
          previous.evaluations() + Budget.TEACHERS_PER_GENERATION);
    }
    Committee chosen = previous.committee();
    Committee committee = chosen == null ? Committee.of(previous.teachers(), folds, setting) : chosen;
    Pupils pupils = new Pupils(setting, lessonOf(committee));
    Front front = chosen == null ? pupils.first(committee, generation) : pupils.next(previous.front(), generation);
    return new State(generation, List.of(), committee, front, previous.evaluations() + Budget.PUPILS_PER_GENERATION);
  }

  private Lesson lessonOf(Committee committee) {
    if (lesson == null) {
      lesson = Lesson.of(committee, folds, setting);
    }
    return lesson;
  }

  @Override
  public Report report(State state) {
    List<Pupil> ranked = candidates(state).ranked(setting);
    CostTally tally = new CostTally();
    ranked.forEach(pupil -> tally.add(setting.cost(pupil)));
    return new Report(ranked.getFirst().network(), state.evaluations(), tally.lowest(), tally.mean(), new float[0],
        state.generation() >= Budget.lastGeneration(setting.arm().effort()));
  }

  @Override
  public List<Network> front(State state) {
    return candidates(state).undominated().stream().map(Pupil::network).toList();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Double estimatedError(State state, Network network) {
    return candidates(state).pupils().stream().filter(pupil -> pupil.network() == network)
        .map(pupil -> setting.error(pupil.mark())).findFirst().orElse(null);
  }

  /** Until there are pupils, each teacher's first network stands in, so that a run may end at any generation. */
  private Front candidates(State state) {
    return state.front().with(state.teachers().stream()
        .map(teacher -> new Pupil(teacher.networks().getFirst(), teacher.habits(), teacher.mark())).toList(), setting);
  }
}
