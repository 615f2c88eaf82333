package dev.neurogrove.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.multipart.MultipartRequest;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Refuses a parameter that its route does not declare, so that a misspelt one cannot pass for one that was heeded. */
@Component
class UnknownParameters implements HandlerInterceptor, WebMvcConfigurer {

  private static final int MOST_NAMED = 20;

  private final Map<Method, List<String>> declared = new ConcurrentHashMap<>();

  @Override
  public void addInterceptors(InterceptorRegistry registry) {
    registry.addInterceptor(this).addPathPatterns("/api/**");
  }

  @Override
  public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
    if (handler instanceof HandlerMethod route) {
      List<String> known = declared.computeIfAbsent(route.getMethod(),
          _ -> Arrays.stream(route.getMethodParameters()).flatMap(UnknownParameters::names).toList());
      List<FieldError> errors = request.getParameterMap().keySet().stream()
          // A part named "file" that has no file name arrives as a parameter, and the route has better advice for it.
          .filter(name -> !known.contains(name) && !(name.equals("file") && request instanceof MultipartRequest))
          .limit(MOST_NAMED).map(name -> new FieldError(name, "is no parameter of this request, which takes "
              + (known.isEmpty() ? "none" : String.join(", ", known))))
          .toList();
      if (!errors.isEmpty()) {
        throw ApiException.invalid(errors);
      }
    }
    return true;
  }

  private static Stream<String> names(MethodParameter parameter) {
    RequestParam single = parameter.getParameterAnnotation(RequestParam.class);
    if (single != null) {
      return Stream.of(single.name().isEmpty() ? parameter.getParameter().getName() : single.name());
    }
    Class<?> type = parameter.getParameterType();
    return type.isAnnotationPresent(ParameterObject.class) || parameter.hasParameterAnnotation(ParameterObject.class)
        ? Arrays.stream(type.getRecordComponents()).map(RecordComponent::getName)
        : Stream.empty();
  }
}
