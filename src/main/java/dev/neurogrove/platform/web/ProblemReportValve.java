package dev.neurogrove.platform.web;

import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import tools.jackson.databind.json.JsonMapper;

/** Answers with problem details where Tomcat refuses a request before the service sees it. */
final class ProblemReportValve extends ErrorReportValve {

  private final JsonMapper json;

  ProblemReportValve(JsonMapper json) {
    this.json = json;
  }

  /** Tomcat's own message is left out, since it quotes the request, and that may hold a key. */
  @Override
  protected void report(Request request, Response response, @Nullable Throwable failure) {
    int status = response.getStatus();
    if (status < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
      return;
    }
    ProblemDetail problem = ProblemDetail.forStatus(status);
    problem.setDetail(status == HttpStatus.BAD_REQUEST.value()
        ? "The request's address or headers are malformed or too long. In an address, percent-encode blanks, letters "
            + "beyond ASCII and characters such as | [ ] { } %."
        : "The web server could not pass the request on.");
    try {
      response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
      Writer body = response.getReporter();
      if (body != null) {
        body.write(json.writeValueAsString(problem));
        response.finishResponse();
      }
    } catch (IOException | IllegalStateException _) {
      // The client has gone.
    }
  }

  @Configuration(proxyBeanMethods = false)
  static class Installation {

    /** Of the host's valves, the last one reports first, and so this leaves nothing to the one that writes HTML. */
    @Bean
    WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> problemReports(JsonMapper json) {
      return factory -> factory
          .addContextCustomizers(context -> context.getParent().getPipeline().addValve(new ProblemReportValve(json)));
    }
  }
}
