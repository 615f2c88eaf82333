package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.algorithm.common.CostTally;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.evolution.Report;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a run through its two stages. */
final class Memetic implements Algorithm<Memetic.State> {

  /**
   * @param teachers best first; none once the committee has been chosen
   * @param front the pupils, and until then the networks that stand in for them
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
  public Proposal<State> start() {
    return Proposal.done(withTeachers(0, teachers.first(), Founder.ALL.size()));
  }

  @Override
  public Proposal<State> step(State previous, int generation) {
    if (generation <= Budget.lastTeacherGeneration(setting.arm().effort())) {
      return Proposal.done(withTeachers(generation, teachers.next(previous.teachers(), generation),
          previous.evaluations() + Budget.TEACHERS_PER_GENERATION));
    }
    Committee chosen = previous.committee();
    Committee committee = chosen == null ? Committee.of(previous.teachers(), folds, setting) : chosen;
    Pupils pupils = new Pupils(setting, lessonOf(committee));
    Front front = chosen == null ? pupils.first(committee, generation) : pupils.next(previous.front(), generation);
    return Proposal.done(
        new State(generation, List.of(), committee, front, previous.evaluations() + Budget.PUPILS_PER_GENERATION));
  }

  private State withTeachers(int generation, List<Teacher> ranked, long evaluations) {
    return new State(generation, ranked, null, new Front(List.of()).with(teachers.standIns(ranked), setting),
        evaluations);
  }

  private Lesson lessonOf(Committee committee) {
    if (lesson == null) {
      lesson = Lesson.of(committee, folds, setting);
    }
    return lesson;
  }

  @Override
  public Report report(State state) {
    CostTally tally = new CostTally();
    state.front().pupils().forEach(pupil -> tally.add(setting.cost(pupil)));
    return new Report(state.front().best(setting).network(), state.evaluations(), tally.lowest(), tally.mean(),
        List.of(), state.generation() >= Budget.lastGeneration(setting.arm().effort()));
  }

  @Override
  public List<Network> front(State state) {
    return state.front().undominated().stream().map(Pupil::network).toList();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Double estimatedError(State state, Network network) {
    if (!Folds.holdOut(setting.budget().rows())) {
      return null;
    }
    return state.front().pupils().stream().filter(pupil -> pupil.network() == network)
        .map(pupil -> setting.error(pupil.mark())).findFirst().orElse(null);
  }
}
