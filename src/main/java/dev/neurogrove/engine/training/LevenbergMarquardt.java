package dev.neurogrove.engine.training;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.parallel.Workers;
import java.util.Arrays;

/**
 * Damped Gauss-Newton steps, each of which lowers the objective. A step costs rows × outputs × parameters², so this
 * is for small networks, which it fits far more exactly than any first-order trainer. Its one scale is the damping, as
 * a share of the curvature.
 *
 * @param curvatureRows the curvature is taken from at most so many rows, the first ones; the gradient is always exact
 */
public record LevenbergMarquardt(float initialDamping, int curvatureRows) implements Trainer {

  /** The matrix's accumulators take 32 bytes times the square of this. */
  public static final int MAX_PARAMETERS = 1000;
  public static final float USUAL_DAMPING = 0.01f;

  private static final float MIN_DAMPING = 1e-8f;
  private static final float MAX_DAMPING = 1e3f;
  private static final float DAMPING_STEP = 4;
  /** Damping follows each parameter's own curvature. This share of the mean holds back those that have none. */
  private static final double COMMON_SHARE = 0.05;

  @Override
  public State start(Network network) {
    if (network.parameters().length > MAX_PARAMETERS || !Arrays.stream(network.weightFunctions())
        .allMatch(WeightFunction::isSum) || Arrays.stream(network.nodeFunctions())
            .anyMatch(NodeFunction::multipliesByBias)) {
      throw new IllegalArgumentException("Levenberg-Marquardt needs a small network of sums with added biases");
    }
    return new State(network, new float[]{initialDamping}, new float[0], 0);
  }

  public static float damping(State state) {
    return state.scales()[0];
  }

  @Override
  public State train(State from, Objective objective, long steps, Workers workers) {
    Descent descent = new Descent(from, objective, curvatureRows, workers);
    long step = 0;
    while (step < steps && descent.step()) {
      step++;
    }
    return new State(from.network().withParameters(descent.parameters), new float[]{descent.damping}, from.slopes(),
        from.steps() + steps);
  }

  private static final class Descent {

    private final Objective objective;
    private final Gradient gradient;
    private final Curvature curvature;
    private final Cholesky cholesky;
    private final float[][] matrix;
    private final float[] slopes;

    private float[] parameters;
    private float damping;
    private double value;

    Descent(State from, Objective objective, int curvatureRows, Workers workers) {
      this.objective = objective;
      gradient = objective.gradient(from.network(), workers);
      curvature = new Curvature(from.network(), objective, curvatureRows, workers);
      parameters = from.network().parameters();
      damping = damping(from);
      cholesky = new Cholesky(parameters.length);
      matrix = new float[parameters.length][];
      Arrays.setAll(matrix, i -> new float[i + 1]);
      slopes = new float[parameters.length];
      value = gradient.value(parameters) + objective.penalty(parameters);
    }

    /** Returns false, and changes nothing, where no step helps. */
    boolean step() {
      gradient.compute(parameters, slopes);
      objective.addDecay(parameters, slopes, 1);
      curvature.compute(parameters, matrix);
      double meanCurvature = 0;
      for (int i = 0; i < matrix.length; i++) {
        matrix[i][i] += i < objective.decay().length ? objective.decay()[i] : 0;
        meanCurvature += (double) matrix[i][i] / matrix.length;
      }
      for (float tried = damping; tried <= MAX_DAMPING; tried *= DAMPING_STEP) {
        double gain = attempt(tried, meanCurvature);
        if (gain > 0) {
          float change = gain > 0.75 ? 1 / DAMPING_STEP : gain > 0.4 ? 0.6f : gain > 0.15 ? 1 : 2;
          damping = Math.clamp(tried * change, MIN_DAMPING, MAX_DAMPING);
          return true;
        }
      }
      return false;
    }

    /** Takes the step if it lowers the objective, and then returns the fall as a share of the one foreseen. */
    private double attempt(double tried, double meanCurvature) {
      double[] added = new double[slopes.length];
      Arrays.setAll(added, i -> tried * ((1 - COMMON_SHARE) * matrix[i][i] + COMMON_SHARE * meanCurvature));
      if (!cholesky.decompose(matrix, added)) {
        return 0;
      }
      double[] move = new double[slopes.length];
      Arrays.setAll(move, i -> slopes[i]);
      cholesky.solve(move);
      float[] moved = new float[move.length];
      double foreseen = 0;
      for (int i = 0; i < move.length; i++) {
        moved[i] = (float) (parameters[i] - move[i]);
        foreseen += move[i] * (slopes[i] + added[i] * move[i]) / 2;
      }
      double reached = gradient.value(moved) + objective.penalty(moved);
      double gain = (value - reached) / foreseen;
      if (!(reached < value && gain > 0)) {
        return 0;
      }
      parameters = moved;
      value = reached;
      return gain;
    }
  }
}
