// Prints the most multiply-adds, in millions a second, that one x86 core does at its full vector width.
#include <stdio.h>
#include <time.h>

#ifdef __AVX512F__
#define LANES 16
#else
#define LANES 8
#endif
typedef float vector __attribute__((vector_size(4 * LANES)));

#define TWELVE(F) F(0) F(1) F(2) F(3) F(4) F(5) F(6) F(7) F(8) F(9) F(10) F(11)
#define DECLARE(i) vector sum##i = factor;
#define STEP(i) __asm__ volatile("vfmadd231ps %1, %1, %0" : "+v"(sum##i) : "v"(factor));

int main(void) {
  const long turns = 50000000;
  vector factor = (vector){0} + 0.001f;
  double best = 0;
  for (int trial = 0; trial < 8; trial++) {
    TWELVE(DECLARE)
    clock_t began = clock();
    for (long turn = 0; turn < turns; turn++) { TWELVE(STEP) }
    double rate = 12.0 * LANES * turns / (clock() - began) * CLOCKS_PER_SEC / 1e6;
    if (rate > best) best = rate;
  }
  printf("%f\n", best);
}
