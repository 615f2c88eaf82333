package dev.neurogrove.platform;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A reason not to start, shown with its remedy and without a stack trace. */
public final class StartupRefusal extends RuntimeException {

  private static final long serialVersionUID = 1;

  private final String remedy;

  public StartupRefusal(String reason, String remedy) {
    super(reason);
    this.remedy = remedy;
  }

  static final class Analyzer extends AbstractFailureAnalyzer<StartupRefusal> {

    @Override
    protected FailureAnalysis analyze(Throwable failure, StartupRefusal refusal) {
      return new FailureAnalysis(refusal.getMessage(), refusal.remedy, refusal);
    }
  }
}
