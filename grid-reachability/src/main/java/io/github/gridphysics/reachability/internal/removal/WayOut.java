package io.github.gridphysics.reachability.internal.removal;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.reachability.internal.flood.FloodMap;
import java.util.function.IntConsumer;

/**
 * The cells from which a truck can get out, as loads are taken. It is a flood backward from the
 * exits. Taking a load only opens cells, so the flood goes on from where it was stopped, and visits
 * each cell once.
 */
final class WayOut {
  private final Steps backward;
  private final long[] open;
  private final long[] opensOnceTaken;

  /** The cells that are not exits, and have no step to a cell with a way out. */
  private final long[] untouched;

  /** The cells that were asked about before they had a way out. */
  private final long[] awaited;

  private final IntConsumer listener;
  private final IntList pending = new IntList();

  /**
   * {@code listener} gets each cell that has gained a way out since {@link #isOpenFrom} said no.
   */
  WayOut(Clearing clearing, IntConsumer listener) {
    FloodMap map = clearing.before().wayOut();
    this.listener = listener;
    backward = map.steps();
    open = map.enterable().clone();
    opensOnceTaken = clearing.after().enterable();
    untouched = map.layout().all().clone();
    awaited = map.layout().newPlane();
    Bits.forEach(map.starts(), this::touch);
    spread();
  }

  /** Returns whether a truck can get out from a cell that is open. */
  boolean isOpenFrom(int cell) {
    boolean found = !Bits.get(untouched, cell);
    if (!found) {
      Bits.set(awaited, cell);
    }
    return found;
  }

  /** Records that the load on a cell has been taken. */
  void clear(int cell) {
    if (Bits.get(opensOnceTaken, cell) && !Bits.get(open, cell)) {
      Bits.set(open, cell);
      if (!Bits.get(untouched, cell)) {
        pending.add(cell);
        spread();
      }
    }
  }

  private void spread() {
    while (!pending.isEmpty()) {
      int cell = pending.removeLast();
      if (Bits.get(awaited, cell)) {
        listener.accept(cell);
      }
      for (int k = 0, before = backward.forward(cell, 0);
          before != Steps.END;
          before = backward.forward(cell, ++k)) {
        touch(before);
      }
    }
  }

  private void touch(int cell) {
    if (Bits.get(untouched, cell)) {
      Bits.clear(untouched, cell);
      if (Bits.get(open, cell)) {
        pending.add(cell);
      }
    }
  }
}
