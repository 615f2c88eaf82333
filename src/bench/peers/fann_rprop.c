// RProp in FANN with its quicker, stepwise sigmoid. Usage: fann_rprop R1..R5. Prints million connection updates a second.
#include <floatfann.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

int main(int argc, char **argv) {
  int shape = argv[1][1] - '1';
  unsigned layers[5][22] = {{2, 16, 2}, {9, 8, 6}, {4, 10, 10, 1}, {16, 32, 26}, {4}};
  for (int i = 1; i < 22; i++) layers[4][i] = 1;
  int depth = (int[]){3, 3, 4, 3, 22}[shape], rows = (int[]){194, 107, 1000, 15000, 1000}[shape];
  int epochs = (int[]){500, 500, 200, 10, 200}[shape], connections = (int[]){64, 120, 150, 1344, 294}[shape];
  int inputs = layers[shape][0], outputs = layers[shape][depth - 1];

  struct fann_train_data *data = fann_create_train(rows, inputs, outputs);
  for (int row = 0; row < rows; row++) {
    double sum = 0;
    for (int i = 0; i < inputs; i++) {
      double noise = sin(row * 12.9898 + i * 78.233) * 43758.5453;
      sum += data->input[row][i] = 2 * (noise - floor(noise)) - 1;
    }
    double target = 0.5 + 0.49 * sin(4 * sum / sqrt(inputs));
    for (int o = 0; o < outputs; o++) data->output[row][o] = outputs == 1 ? target : (int)(target * outputs) == o;
  }

  double updates = 0;
  clock_t began = clock();
  while (clock() - began < CLOCKS_PER_SEC) {
    struct fann *net = (shape == 4 ? fann_create_shortcut_array : fann_create_standard_array)(depth, layers[shape]);
    fann_randomize_weights(net, -0.5, 0.5);
    fann_set_training_algorithm(net, FANN_TRAIN_RPROP);
    fann_set_train_error_function(net, FANN_ERRORFUNC_LINEAR);
    fann_set_activation_function_hidden(net, FANN_SIGMOID_STEPWISE);
    fann_set_activation_function_output(net, outputs == 1 ? FANN_LINEAR : FANN_SIGMOID_STEPWISE);
    fann_set_activation_steepness_output(net, outputs == 1 ? 1 : 0.5);
    for (int epoch = 0; epoch < epochs; epoch++) fann_train_epoch(net, data);
    fann_destroy(net);
    updates += (double)connections * rows * epochs;
  }
  printf("%f\n", updates / (clock() - began) * CLOCKS_PER_SEC / 1e6);
}
