package dev.neurogrove.datasets.table;

import java.util.Optional;

/** Where problems find their data. */
public interface Catalog {

  Optional<Dataset> find(String idOrName);

  /** The values of a column. Text comes as categories, one for each different text. */
  Column column(Dataset dataset, int index);
}
