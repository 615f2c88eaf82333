package dev.neurogrove.experiments;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.runs.store.ProgressView;
import dev.neurogrove.runs.store.ProgressWatch;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Writes the stream on the request's own thread, which is virtual. */
@RestController
@Tag(name = "Experiments")
class EventController {

  private static final Duration HEARTBEAT = Duration.ofSeconds(5);

  private final ExperimentRepository experiments;
  private final ProgressWatch watch;
  private final JsonMapper json;

  EventController(ExperimentRepository experiments, ProgressWatch watch, JsonMapper json) {
    this.experiments = experiments;
    this.watch = watch;
    this.json = json;
  }

  @GetMapping(ExperimentController.PATH + "/{id}/events")
  @Operation(summary = "Follow an experiment", description = "Server-sent events: `progress` at once and on each "
      + "change, and a last one, `done` or `deleted`. The data of `progress` and `done` is the experiment without its "
      + "spec. A comment follows every five quiet seconds. If the stream ends without a last event, connect again.")
  @ApiResponse(responseCode = "200", description = "The stream.",
      content = @Content(mediaType = MediaType.TEXT_EVENT_STREAM_VALUE, schema = @Schema(type = "string")))
  void followExperiment(@PathVariable UUID id, HttpServletResponse response) throws IOException, InterruptedException {
    Experiment.Heading heading = experiments.get(id).heading();
    try (ProgressWatch.Subscription subscription = watch.subscribe(id)) {
      response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE + ";charset=UTF-8");
      response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
      response.setHeader("X-Accel-Buffering", "no");
      List<Number> sent = List.of();
      Instant sentAt = Instant.now();
      do {
        ExperimentView view = ExperimentView.of(heading, subscription.latest(), null, null);
        if (subscription.deleted()) {
          send(response, event("deleted", Map.of("id", id)));
        } else if (!news(view.progress()).equals(sent)) {
          send(response, event(view.done() ? "done" : "progress", view));
          sent = news(view.progress());
          sentAt = Instant.now();
        } else if (Instant.now().isAfter(sentAt.plus(HEARTBEAT))) {
          send(response, ": heartbeat\n\n");
          sentAt = Instant.now();
        }
      } while (subscription.advance());
    }
  }

  /** The time left moves with the clock, which is no news. */
  private static List<Number> news(ProgressView progress) {
    return List.of(progress.queued(), progress.running(), progress.waiting(), progress.fraction());
  }

  private String event(String name, Object data) {
    return "event: " + name + "\ndata: " + json.writer().without(SerializationFeature.INDENT_OUTPUT)
        .writeValueAsString(data) + "\n\n";
  }

  private static void send(HttpServletResponse response, String text) throws IOException {
    response.getOutputStream().write(text.getBytes(UTF_8));
    response.flushBuffer();
  }
}
