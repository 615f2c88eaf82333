/* The double pole in double precision, from Wieland's equations. The state is x, its speed, and each pole's angle and speed. */
#include <math.h>

static const double MASS[2] = {0.1, 0.01}, HALF_LENGTH[2] = {0.5, 0.05};
static const double GRAVITY = -9.8, CART_MASS = 1, TRACK_FRICTION = 0.0005, HINGE_FRICTION = 0.000002;

static void derive(const double *s, double force, double *d) {
  double total_force = force - TRACK_FRICTION * ((s[1] > 0) - (s[1] < 0)), total_mass = CART_MASS, torque[2];
  for (int i = 0; i < 2; i++) {
    double angle = s[2 * i + 2], speed = s[2 * i + 3];
    torque[i] = HINGE_FRICTION * speed / (MASS[i] * HALF_LENGTH[i]) + GRAVITY * sin(angle);
    total_force += MASS[i] * (HALF_LENGTH[i] * speed * speed * sin(angle) + 0.75 * cos(angle) * torque[i]);
    total_mass += MASS[i] * (1 - 0.75 * cos(angle) * cos(angle));
  }
  d[0] = s[1];
  d[1] = total_force / total_mass;
  for (int i = 0; i < 2; i++) {
    d[2 * i + 2] = s[2 * i + 3];
    d[2 * i + 3] = -0.75 * (d[1] * cos(s[2 * i + 2]) + torque[i]) / HALF_LENGTH[i];
  }
}

/* Moves the state on by 0.02 s, and returns whether the episode has failed. */
int advance(double *s, double force) {
  static const double SECONDS = 0.01, AHEAD[4] = {0, 0.5, 0.5, 1}, WEIGHT[4] = {1, 2, 2, 1};
  const double steepest = acos(-1) / 5;
  for (int half = 0; half < 2; half++) {
    double at[6], slope[6] = {0}, sum[6] = {0};
    for (int stage = 0; stage < 4; stage++) {
      for (int i = 0; i < 6; i++) at[i] = s[i] + AHEAD[stage] * SECONDS * slope[i];
      derive(at, force, slope);
      for (int i = 0; i < 6; i++) sum[i] += WEIGHT[stage] * slope[i];
    }
    for (int i = 0; i < 6; i++) s[i] += SECONDS / 6 * sum[i];
  }
  return fabs(s[0]) > 2.4 || fabs(s[2]) > steepest || fabs(s[4]) > steepest;
}
