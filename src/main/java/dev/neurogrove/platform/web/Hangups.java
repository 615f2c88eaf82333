package dev.neurogrove.platform.web;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** Tells a request that waits whether its client is still there. A servlet learns that only by writing. */
public final class Hangups extends ValveBase {

  private static final String ATTRIBUTE = Hangups.class.getName();

  private Hangups() {
    super(true);
  }

  /** For a request whose body, if it has one, has been read. */
  public static boolean clientHasLeft() {
    if (RequestContextHolder.currentRequestAttributes().getAttribute(ATTRIBUTE,
        RequestAttributes.SCOPE_REQUEST) instanceof org.apache.coyote.Request connection) {
      // Tomcat tries the socket without blocking, and reports its end as one byte to read. A pipelined request is more.
      connection.action(ActionCode.AVAILABLE, true);
      return connection.getAvailable() == 1;
    }
    return false;
  }

  @Override
  public void invoke(Request request, Response response) throws IOException, ServletException {
    request.setAttribute(ATTRIBUTE, request.getCoyoteRequest());
    getNext().invoke(request, response);
  }

  @Configuration(proxyBeanMethods = false)
  static class Installation {

    @Bean
    WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> hangups() {
      return factory -> factory.addEngineValves(new Hangups());
    }
  }
}
