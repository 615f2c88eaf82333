package dev.neurogrove.platform.access;

import static org.springframework.http.HttpMethod.GET;
import static org.springframework.http.HttpMethod.HEAD;
import static org.springframework.http.HttpMethod.POST;

import dev.neurogrove.platform.web.ApiException;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Whatever is not listed here as open or as reading needs a write key, so a new route starts out closed. */
@Configuration(proxyBeanMethods = false)
class AccessRules {

  private static final String[] OPEN = {"/actuator/health/**", "/v3/api-docs/**", "/v3/api-docs.yaml",
      "/swagger-ui.html", "/swagger-ui/**", "/", "/index.html", "/favicon.*", "/dashboard/**", "/webjars/**"};

  private final HandlerExceptionResolver errors;

  AccessRules(@Qualifier("handlerExceptionResolver") HandlerExceptionResolver errors) {
    this.errors = errors;
  }

  /** As a post-processor it runs before any bean, so a refusal comes before the database starts or a port opens. */
  @Bean
  static BeanFactoryPostProcessor keysOrLoopback(Environment environment) {
    return beans -> {
      ApiKeys keys = new ApiKeys(environment);
      beans.registerSingleton("apiKeys", keys);
      if (keys.isEmpty()) {
        beans.registerSingleton("loopback", new Loopback(environment));
      }
    };
  }

  @Bean
  SecurityFilterChain filters(HttpSecurity http, ApiKeys keys, Optional<Loopback> loopback) {
    // There are no cookies or sessions, so there is nothing to forge, resume or log out of.
    http.csrf(AbstractHttpConfigurer::disable).logout(AbstractHttpConfigurer::disable)
        .requestCache(AbstractHttpConfigurer::disable).servletApi(AbstractHttpConfigurer::disable)
        .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
        .headers(ResponseHeaders::configure)
        // These continue a request that has already been judged.
        .authorizeHttpRequests(
            rules -> rules.dispatcherTypeMatchers(DispatcherType.ERROR, DispatcherType.ASYNC).permitAll());
    loopback.ifPresentOrElse(only -> admitThisMachine(http, only), () -> admitKeys(http, keys));
    return http.build();
  }

  private void admitKeys(HttpSecurity http, ApiKeys keys) {
    http.addFilterBefore(new KeyFilter(keys), AnonymousAuthenticationFilter.class)
        .authorizeHttpRequests(rules -> rules
            .requestMatchers(GET, OPEN).permitAll().requestMatchers(HEAD, OPEN).permitAll()
            .requestMatchers(GET).hasAuthority(Right.READ.name()).requestMatchers(HEAD).hasAuthority(Right.READ.name())
            .requestMatchers(POST, "/api/v1/models/*/predictions", "/api/v1/models/*/evaluations")
            .hasAuthority(Right.READ.name())
            .anyRequest().hasAuthority(Right.WRITE.name()))
        .exceptionHandling(refusals -> refusals
            .authenticationEntryPoint(
                (request, response, _) -> errors.resolveException(request, response, null, unauthorized(request)))
            .accessDeniedHandler((request, response, _) -> errors.resolveException(request, response, null,
                new ApiException(HttpStatus.FORBIDDEN, "This key may only read and predict. Use a write key."))));
  }

  private void admitThisMachine(HttpSecurity http, Loopback loopback) {
    http.authorizeHttpRequests(
        rules -> rules.anyRequest().access((_, call) -> new AuthorizationDecision(loopback.admits(call.getRequest()))))
        .exceptionHandling(refusals -> refusals.authenticationEntryPoint((request, response, _) -> errors
            .resolveException(request, response, null, new ApiException(HttpStatus.FORBIDDEN, "With no API key the "
                + "service answers only at localhost, and to no other web page. This request has a foreign Host or "
                + "Origin. To serve under another name, set neurogrove.api-keys.write."))));
  }

  private static ApiException unauthorized(HttpServletRequest request) {
    boolean sent = request.getHeader(HttpHeaders.AUTHORIZATION) != null;
    ApiException refusal = new ApiException(HttpStatus.UNAUTHORIZED,
        (sent ? "That is not a key of this service." : "This service needs an API key.")
            + " Send one in the header `Authorization: Bearer KEY`.");
    refusal.getHeaders().set(HttpHeaders.WWW_AUTHENTICATE, sent ? "Bearer error=\"invalid_token\"" : "Bearer");
    return refusal;
  }

  /** A path may hold a data set's name, such as "5% sample", and a header UTF-8. Tomcat keeps line breaks out. */
  @Bean
  HttpFirewall firewall() {
    StrictHttpFirewall firewall = new StrictHttpFirewall();
    firewall.setAllowUrlEncodedPercent(true);
    firewall.setAllowSemicolon(true);
    firewall.setAllowedHeaderValues(_ -> true);
    return firewall;
  }

  @Bean
  RequestRejectedHandler rejections() {
    return (request, response, _) -> errors.resolveException(request, response, null, new ApiException(
        HttpStatus.BAD_REQUEST, "The request has an unknown method, or //, .. or a control character in its URL."));
  }
}
