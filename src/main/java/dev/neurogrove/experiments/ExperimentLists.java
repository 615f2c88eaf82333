package dev.neurogrove.experiments;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.runs.store.Progress;
import dev.neurogrove.runs.store.ProgressRepository;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Finds experiments, newest first. */
@Service
class ExperimentLists {

  record Entry(Experiment.Heading heading, Progress progress) {}

  private final ExperimentRepository experiments;
  private final ProgressRepository progress;
  private final Catalog catalog;

  ExperimentLists(ExperimentRepository experiments, ProgressRepository progress, Catalog catalog) {
    this.experiments = experiments;
    this.progress = progress;
    this.catalog = catalog;
  }

  /** Those before a position. They are read as they are needed, so many at a time. */
  Stream<Entry> find(ExperimentFilter filter, long before, int batchSize) {
    String named = requireNonNullElse(filter.dataset(), "");
    String dataset = named.isEmpty() ? "" : catalog.find(named).map(Dataset::id).orElse(named);
    LongFunction<List<Experiment.Heading>> batch = position -> experiments.newestFirst(position,
        requireNonNullElse(filter.tag(), ""), requireNonNullElse(filter.name(), ""), dataset, batchSize);
    return Stream.iterate(batch.apply(before), headings -> !headings.isEmpty(),
        headings -> headings.size() < batchSize ? List.of() : batch.apply(headings.getLast().position()))
        .flatMap(this::withProgress)
        .filter(entry -> filter.state() == null || entry.progress().state() == filter.state());
  }

  /** One that was deleted between the two queries is left out. */
  private Stream<Entry> withProgress(List<Experiment.Heading> headings) {
    Map<UUID, Progress> found = progress.byExperiment(headings.stream().map(Experiment.Heading::id).toList());
    return headings.stream()
        .flatMap(heading -> Stream.ofNullable(found.get(heading.id())).map(its -> new Entry(heading, its)));
  }
}
