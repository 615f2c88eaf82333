package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.problems.coding.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormulaTest extends HandMadeModels {

  private static final List<Input> COLUMNS = List.of(new Input.Numeric("body mass", null, 4100, 4000, 1 / 1000.0),
      new Input.Numeric("unused", null, 0, 0, 1), new Input.Binary("sex", null, List.of("female", "male")));

  /** Node 3 is read twice, and node 4 by nothing. */
  private static final Network NETWORK = Network.ofInnerProducts(
      Wiring.of(3, 1, new int[]{0, 2}, new int[]{1}, new int[]{3}, new int[]{0, 3, 5}),
      new float[]{2, 0.5f, 9, -4, 1, 2, 0.5f, 1, 9, 0, 3},
      new NodeFunction[]{NodeFunction.TANH, NodeFunction.SINE, NodeFunction.GAUSSIAN, NodeFunction.IDENTITY_PLUS_BIAS});

  /** 2 (m - 4000) / 1000 + 1 is 0.002 m - 7, and the price is 1 + 2.5 ((m - 4000) / 1000 + 2 h1 + 0.5 h2 + 3). */
  @Test
  void theScalingIsFoldedInDeadNeuronsAreGoneAndSharedTermsAreNamed() {
    String model = save(NETWORK, COLUMNS, List.of(PRICE));

    assertThat(api.get(model + "/formula").expect(200).text()).isEqualTo("""
        h1 = tanh(0.002 * "body mass" + 0.5 * [sex = male] - 0.5 * [sex = female] - 7)
        h2 = gaussian(-4 * h1)
        price = 0.0025 * "body mass" + 5 * h1 + 1.25 * h2 - 1.5
        gaussian(u) = exp(-u * u)

        [a = b] is 1 where that holds, and else 0.
        A missing number counts as "body mass" = 4100.
        """);
    assertThat(api.get(model + "/formula?format=latex").text()).contains(
        "\\text{price} &= 0.0025 \\cdot \\text{body mass} + 5 \\cdot h_{1} + 1.25 \\cdot h_{2} - 1.5");
    assertThat(api.get(model + "/formula?format=python").text()).doesNotContain("unused", "sine");
  }

  @Test
  void eachDownloadIsNamedAfterItsModel() {
    String model = save(NETWORK, COLUMNS, List.of(PRICE));
    String stem = "model_" + model.substring("/models/".length()).substring(0, 8);

    assertThat(List.of("/model.c", "/model.onnx", "/model.onnx?inputs=tensor", "/formula?format=python"))
        .map(form -> api.get(model + form).expect(200).header("Content-Disposition").replaceAll(".*=|\"", ""))
        .containsExactly(stem + ".c", stem + ".onnx", stem + "_tensor.onnx", stem + ".py");
  }

  @Test
  void aLargeNetworkHasNoFormulaAndNoFixedPointButHasTheOtherForms() {
    Wiring wide = Wiring.layered(CODED_INPUTS, 320, 320, 1);
    String model = save(
        Networks.of(wide, new WeightFunction[]{WeightFunction.INNER_PRODUCT}, new NodeFunction[]{NodeFunction.TANH},
            false, random),
        List.of(PRICE));

    assertThat(api.get(model + "/formula").expect(413).text()).contains("100,000 connections");
    api.get(model + "/model.c?numbers=fixed").expect(413);
    api.get(model + "/model.c").expect(200);
    // A layer is one matrix, so the file is little more than its weights.
    assertThat(api.get(model + "/model.onnx?inputs=tensor").bytes()).hasSizeBetween(4 * wide.connections(),
        5 * wide.connections());
  }
}
