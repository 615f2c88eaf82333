package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import java.util.List;

/**
 * One design, trained once for each fold.
 *
 * @param networks per fold, a network that has never seen that fold's held-out rows
 * @param performance theirs on the held-out rows
 */
record Teacher(LayerGenes layers, TrainingGenes genes, List<Network> networks, Performance performance) {

  /** For all held-out rows, the outputs of the network that has not seen each. */
  static float[][] heldOutOutputs(List<Network> networks, Folds folds) {
    return folds.gather(fold -> ForwardPass.outputs(networks.get(fold), folds.heldOut().get(fold)));
  }
}
