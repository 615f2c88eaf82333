package dev.neurogrove.experiments;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.StopRules;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.FieldError;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.Problems;
import dev.neurogrove.runs.execution.RunMemory;
import jakarta.validation.Validator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Refuses a spec that cannot run, with all that is wrong with it: each sound part is checked against the others. */
@Component
class SpecChecker {

  private static final int MAX_ERRORS = 100;

  private final Validator validator;
  private final Problems problems;
  private final RunMemory workers;

  SpecChecker(Validator validator, Problems problems, RunMemory workers) {
    this.validator = validator;
    this.problems = problems;
    this.workers = workers;
  }

  record CheckedProblem(ProblemSpec resolved, Map<Encoding, ProblemShape> shapes) {

    ProblemShape shape(Arm arm) {
      return Objects.requireNonNull(shapes.get(arm.encoding()));
    }
  }

  /**
   * What is set aside for a run: all that it takes, or else all that a worker has. The kernels' scratch memory lies
   * mostly off the heap, so a run that has a worker to itself need only fit its two parts one by one.
   */
  long memoryBytes(Arm arm, ProblemShape shape) {
    return Math.min(workers.share(), arm.memoryBytes(shape) + shape.bytes() + arm.scratchBytes(shape));
  }

  private static long leastBytes(Arm arm, ProblemShape shape) {
    return Math.max(arm.memoryBytes(shape) + shape.bytes(), arm.scratchBytes(shape));
  }

  List<CheckedProblem> check(ExperimentSpec spec) {
    List<FieldError> errors = violations(spec);
    List<CheckedProblem> checked = new ArrayList<>();
    if (errors.stream().noneMatch(error -> List.of("problems", "arms").contains(error.field()))) {
      int[] soundProblems = sound("problems", spec.problems().size(), errors);
      int[] soundArms = sound("arms", spec.arms().size(), errors);
      errors.addAll(objections(spec));
      for (int index = 0; index < soundProblems.length && errors.size() < MAX_ERRORS; index++) {
        String field = "problems[" + soundProblems[index] + "]";
        ProblemSpec given = spec.problems().get(soundProblems[index]);
        try {
          checked.add(checkProblem(given, spec.arms(), soundArms, errors));
        } catch (ApiException refusal) {
          if (refusal.isPassing()) {
            throw refusal;
          }
          errors.addAll(refusal.errors().isEmpty()
              ? List.of(new FieldError(field + "." + problems.kindOf(given).field(), refusal.getMessage()))
              : refusal.errors().stream().map(error -> error.under(field)).toList());
        }
      }
    }
    if (!errors.isEmpty()) {
      throw ApiException.invalid(errors.stream().distinct().limit(MAX_ERRORS).toList());
    }
    return checked;
  }

  /** Item by item and only until there are enough, since a body can hold more violations than a heap. */
  private List<FieldError> violations(ExperimentSpec spec) {
    List<FieldError> errors = new ArrayList<>(violationsOf(spec));
    addViolations("arms", spec.arms(), errors);
    addViolations("problems", spec.problems(), errors);
    errors.sort(Comparator.comparing(FieldError::field).thenComparing(FieldError::message));
    return errors;
  }

  private void addViolations(String list, @Nullable List<?> items, List<FieldError> errors) {
    for (int index = 0; items != null && index < items.size() && errors.size() < MAX_ERRORS; index++) {
      for (FieldError error : violationsOf(items.get(index))) {
        errors.add(error.under(list + "[" + index + "]"));
      }
    }
  }

  private List<FieldError> violationsOf(Object part) {
    return validator.validate(part).stream().map(violation -> new FieldError(
        violation.getPropertyPath().toString().replace(".<list element>", ""), violation.getMessage())).toList();
  }

  /** The indices of a list's items that break no constraint. */
  private static int[] sound(String list, int size, List<FieldError> errors) {
    return IntStream.range(0, size)
        .filter(index -> errors.stream().noneMatch(error -> error.field().startsWith(list + "[" + index + "]")))
        .toArray();
  }

  private static List<FieldError> objections(ExperimentSpec spec) {
    List<FieldError> errors = new ArrayList<>(new ExperimentLabels(spec.name(), spec.tags()).objections());
    errors.addAll(Names.objections("problems", spec.problems(), ProblemSpec::name));
    errors.addAll(Names.objections("arms", spec.arms(), Arm::name));
    long runs = (long) spec.problems().size() * spec.arms().size() * spec.repetitions();
    if (runs > ExperimentSpec.MAX_RUNS && spec.repetitions() <= ExperimentSpec.MAX_RUNS) {
      errors.add(new FieldError("repetitions", "times the problems and arms gives " + runs + " runs, and an experiment "
          + "may have " + ExperimentSpec.MAX_RUNS));
    }
    return errors;
  }

  private static List<Arm.Objection> objections(Arm arm, ProblemShape shape) {
    if (arm.needsGradients() && shape.rows() == null) {
      return List.of(new Arm.Objection("algorithm", arm.algorithm() + " trains by gradient, which only a table has"));
    }
    StopRules stop = arm.stop();
    return Stream.concat(arm.objections(shape).stream(), stop == null ? Stream.of() : stop.objections(shape).stream())
        .toList();
  }

  private CheckedProblem checkProblem(ProblemSpec given, List<Arm> arms, int[] soundArms, List<FieldError> errors) {
    ProblemSpec problem = problems.resolve(given);
    Map<Encoding, ProblemShape> shapes = new HashMap<>();
    String where = " (on " + problem.name() + ")";
    for (int index : soundArms) {
      Arm arm = arms.get(index);
      String field = "arms[" + index + "]";
      ProblemShape shape = shapes.computeIfAbsent(arm.encoding(), encoding -> problems.shape(problem, encoding));
      List<Arm.Objection> objections = objections(arm, shape);
      objections.forEach(each -> errors.add(new FieldError(each.field(), each.message() + where).under(field)));
      if (objections.isEmpty() && leastBytes(arm, shape) > workers.share()) {
        errors.add(new FieldError(field, "needs about " + (leastBytes(arm, shape) >> 20) + " MB of memory for one run"
            + where + ", and a worker has " + (workers.share() >> 20) + " MB for its runs. Use a smaller "
            + "population, network or data set, or start the service with a larger heap (-Xmx)."));
      }
    }
    return new CheckedProblem(problem, shapes);
  }
}
