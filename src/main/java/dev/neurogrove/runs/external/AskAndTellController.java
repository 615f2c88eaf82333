package dev.neurogrove.runs.external;

import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.memory.WaitingClients;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.external.ExternalSpec;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/experiments/{id}")
@Tag(name = "Ask and tell", description = "For an external problem: clients ask for networks and tell their fitness.")
class AskAndTellController {
  private static final int MAX_BODY_BYTES = 1 << 20;
  /** A body such as [{},{},...] grows by this much as a tree. */
  private static final int TREE_GROWTH = 32;
  private static final int MAX_ERRORS = 100;

  private final AskAndTell askAndTell;
  private final ExperimentProblems problems;
  private final WaitingClients waiting;
  private final MemoryBudget budget;

  AskAndTellController(AskAndTell askAndTell, ExperimentProblems problems, WaitingClients waiting,
      MemoryBudget budget) {
    this.askAndTell = askAndTell;
    this.problems = problems;
    this.waiting = waiting;
    this.budget = budget;
  }

  record Told(
  // @formatter:off
      @Schema(description = "The answers that were new.") int accepted,
      @Schema(description = "Those for a network that has its answer already, or whose run has ended.") int ignored) {}
  // @formatter:on

  @PostMapping("/ask")
  @Operation(summary = "Take networks to evaluate", description = "Answers as soon as any is free, or the experiment "
      + "is done. Nobody else gets them until their timeout.")
  AskAndTell.Asked askForNetworks(@PathVariable UUID id,
      @Parameter(description = "The most networks to take. Large ones come about 2 MB at a time.")
      @RequestParam(defaultValue = "100") @Min(1) @Max(TellBody.MAX_ITEMS) int max,
      @Parameter(description = "The seconds to wait while none is free.")
      @RequestParam(defaultValue = "0") @Min(0) @Max(86_400) double wait,
      @Parameter(description = "The seconds after which those that have no answer are handed out again.")
      @RequestParam(defaultValue = "60") @DecimalMin("0.01") @Max(30 * 86_400) double timeout)
      throws InterruptedException {
    requireExternal(id);
    if (wait > 0) {
      waiting.admit();
    }
    return askAndTell.ask(id, max, duration(wait), duration(timeout));
  }

  @PostMapping("/tell")
  @Operation(summary = "Tell the fitness of networks", description = "A network's first answer stands, also after its "
      + "timeout. If some items are bad, the answer is 400 and names them, and the others are kept all the same.")
  @RequestBody(required = true, content = @Content(mediaType = MediaType.APPLICATION_JSON_VALUE,
      schema = @Schema(implementation = TellBody.Form.class),
      examples = @ExampleObject("{\"items\": [{\"id\": \"the id that /ask gave\", \"fitness\": 0.5}]}")))
  Told tellFitness(@PathVariable UUID id, HttpServletRequest request) throws IOException {
    requireExternal(id);
    byte[] body = request.getInputStream().readNBytes(MAX_BODY_BYTES + 1);
    if (body.length > MAX_BODY_BYTES) {
      throw ApiException.tooLarge("A tell may hold at most 1 MB. Send each item's id and fitness alone.");
    }
    try (Reservation _ = budget.reserve((long) TREE_GROWTH * body.length, "Reading these answers")) {
      TellBody told = new TellBody(body);
      int accepted = askAndTell.tell(id, told);
      if (!told.refused.isEmpty()) {
        ApiException named = ApiException.invalid(told.refused.stream().limit(MAX_ERRORS).toList());
        throw new ApiException(HttpStatus.BAD_REQUEST, named.getMessage() + ". Refused: " + told.refused.size()
            + " of " + told.items + " items. The others were kept.", named.errors());
      }
      return new Told(accepted, told.items - accepted);
    }
  }

  private void requireExternal(UUID experimentId) {
    if (problems.problemsOf(experimentId).stream().noneMatch(ExternalSpec.class::isInstance)) {
      throw ApiException.conflict("Experiment " + experimentId + " has no external problem, so it needs no clients.");
    }
  }

  private static Duration duration(double seconds) {
    return Duration.ofMillis((long) (1000 * seconds));
  }
}
