package dev.neurogrove.engine.kernel;

/** The fixed shape behind a node function: its vector value, its vector derivative and its ONNX form. */
public abstract class Curve {

  public static final Curve LINE = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      return u;
    }
  };
  public static final Curve TANH = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      return formula.apply("Tanh", u);
    }
  };
  public static final Curve LOGISTIC = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      return formula.apply("Sigmoid", u);
    }
  };
  public static final Curve GAUSSIAN = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      return formula.apply("Exp", formula.apply("Neg", formula.apply("Mul", u, u)));
    }
  };
  public static final Curve THRESHOLDED_GAUSSIAN = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      String bell = GAUSSIAN.export(formula, u);
      return formula.apply("Where", formula.apply("GreaterOrEqual", bell, formula.constant(0.5f)),
          formula.constant(1), bell);
    }
  };
  public static final Curve ELLIOTT = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      return formula.apply("Softsign", u);
    }
  };
  public static final Curve SINE = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      return formula.apply("Sin", u);
    }
  };
  public static final Curve RECTIFIER = new Curve() {
    @Override
    public String export(Formula formula, String u) {
      return formula.apply("Relu", u);
    }
  };

  /** Adds the curve of the named value to a formula, and returns the name of the result. */
  public abstract String export(Formula formula, String u);
}
