package dev.neurogrove.experiments;

import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import dev.neurogrove.runs.store.RunModels;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Models")
class ModelListController {

  /** A model's experiment by its position, and its run by its number. */
  private record Place(long position, int number) {

    static Place parse(String key) {
      int colon = key.indexOf(':');
      return new Place(Long.parseLong(key.substring(0, colon)), Integer.parseInt(key.substring(colon + 1)));
    }
  }

  private record Placed(long position, RunModels.Listed model) {}

  private final ExperimentRepository experiments;
  private final ExperimentLists lists;
  private final RunModels models;

  ModelListController(ExperimentRepository experiments, ExperimentLists lists, RunModels models) {
    this.experiments = experiments;
    this.lists = lists;
    this.models = models;
  }

  @GetMapping("/api/v1/models")
  @Operation(summary = "List models", description = "The one that each run ended with: those of the newest experiment "
      + "first, in the order of its runs. The filters are those of the list of experiments.")
  Page<RunModels.Listed> listModels(
      @Parameter(description = "Only those of this experiment.") @RequestParam(required = false)
      @Nullable UUID experiment,
      ExperimentFilter filter, PageQuery query) {
    Place after = query.after(Place::parse).orElse(new Place(Long.MAX_VALUE - 1, 0));
    long only = experiment == null ? 0 : experiments.get(experiment).heading().position();
    List<Placed> found = new ArrayList<>();
    Iterator<ExperimentLists.Entry> entries =
        lists.find(filter, 1 + (experiment == null ? after.position() : only), query.limit())
            .takeWhile(entry -> entry.heading().position() >= only).iterator();
    while (found.size() < query.limit() && entries.hasNext()) {
      Experiment.Heading heading = entries.next().heading();
      models.of(heading.id(), heading.position() == after.position() ? after.number() : 0, query.limit() - found.size())
          .forEach(model -> found.add(new Placed(heading.position(), model)));
    }
    return query.page(found, placed -> placed.position() + ":" + placed.model().number()).map(Placed::model);
  }
}
