package dev.neurogrove.platform.web;

import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list whose items are made as an answer is written, so that only one of them is in memory at a time. */
public final class OnDemandList<T> extends AbstractList<T> {
  private final int size;
  private final IntFunction<T> item;

  public OnDemandList(int size, IntFunction<T> item) {
    this.size = size;
    this.item = item;
  }

  @Override
  public T get(int index) {
    return item.apply(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}
