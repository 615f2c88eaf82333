package dev.neurogrove.platform.access;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** Tells browsers to run no script but our own files, whatever text of a user should end up in an answer. */
final class ResponseHeaders {

  private static final String NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'; "
      + "frame-ancestors 'none'; ";
  private static final String PAGE = NOTHING + "script-src 'self'; connect-src 'self'; img-src 'self' blob: data:; "
      + "style-src 'self'";
  private static final String SWAGGER_UI = PAGE + " 'unsafe-inline'";
  /** A diagram that is opened on its own carries its styles with it. */
  private static final String API = NOTHING + "style-src 'unsafe-inline'";

  private ResponseHeaders() {}

  /** Spring Security adds nosniff and no-store. TLS, and so HSTS, is the business of the proxy in front. */
  static void configure(HeadersConfigurer<HttpSecurity> headers) {
    headers.httpStrictTransportSecurity(hsts -> hsts.disable())
        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN))
        .addHeaderWriter((request, response) -> response.setHeader("Content-Security-Policy", policy(request)));
  }

  private static String policy(HttpServletRequest request) {
    String path = request.getServletPath();
    return path.startsWith("/api/") ? API : path.startsWith("/swagger-ui/") ? SWAGGER_UI : PAGE;
  }
}
