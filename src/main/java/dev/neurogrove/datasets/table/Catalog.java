package dev.neurogrove.datasets.table;

import java.util.Optional;

/** Where problems find their data. */
public interface Catalog {

  Optional<Dataset> find(String idOrName);

  /** The values of a column of numbers, dates or categories. */
  Column column(Dataset dataset, int index);
}
