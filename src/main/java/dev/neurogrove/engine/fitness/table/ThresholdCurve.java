package dev.neurogrove.engine.fitness.table;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "The ROC and precision-recall curves of one label against the others. At each threshold, from "
    + "the highest down, a row is given the label if its probability is at least that.")
public record ThresholdCurve(String target, String label, double auc, double averagePrecision, double[] thresholds,
    double[] falsePositiveRate, @Schema(description = "Also the true positive rate.") double[] recall,
    double[] precision) {}
