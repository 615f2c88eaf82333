package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.OwnProblem;
import dev.neurogrove.datasets.table.Reading;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that reading a file has found, apart from the cells. */
public record Table(int rows, String hash, Map<String, List<String>> options, Reading reading,
    List<ColumnProfile> columns, @Nullable OwnProblem problem, List<String> warnings) {

  /** The table under a name. Only a built-in data set has a description. */
  public Dataset toDataset(String id, String name, @Nullable String description, @Nullable OwnProblem own,
      SpooledFile file) {
    return new Dataset(id, name, description != null, description, Instant.now().truncatedTo(ChronoUnit.MILLIS), rows,
        hash, new Dataset.File(file.bytes(), file.sha256()), options, reading, columns, own, warnings);
  }
}
