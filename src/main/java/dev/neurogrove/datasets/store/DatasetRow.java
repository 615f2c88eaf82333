package dev.neurogrove.datasets.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "dataset")
class DatasetRow {

  /** The layout of the stored document and blocks. */
  static final int FORMAT = 2;

  @Id
  private String id;
  private String name;
  @Column(insertable = false, updatable = false)
  private long position;
  private int format;
  private String document;

  protected DatasetRow() {}

  long position() {
    return position;
  }

  String document() {
    if (format > FORMAT) {
      throw new IllegalStateException(
          "Data set " + name + " (" + id + ") was stored by a later version of the service.");
    }
    return document;
  }
}
