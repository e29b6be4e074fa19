package io.github.gridphysics.gravity.internal.bodies;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.groups.Partners;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import java.util.function.IntConsumer;

/** Finds what a push runs into, by a search that visits only the cells that are pushed. */
public final class Pushing {
  private final long[] pushed;
  private final Partners partners;

  /** The pushed cells, in the order in which they were found. */
  private final IntList found = new IntList();

  private final IntConsumer adder = this::add;

  /** What a push did, and the cells that it bore on. */
  @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
  public record Result<T>(Outcome<T> outcome, long[] pushed) {}

  private Pushing(Shape shape, Partners partners) {
    this.pushed = shape.newPlane();
    this.partners = partners;
  }

  /**
   * Pushes along the board's lanes from the cells with some indexes. {@code partners} joins loose
   * cells into bodies.
   */
  public static <T> Result<T> push(Board<T> board, Partners partners, IntList movers, int limit) {
    Pushing search = new Pushing(board.shape(), partners);
    boolean blocked = false;
    for (int k = 0; k < movers.size(); k++) {
      blocked |= !board.isUnfixed(movers.get(k));
      search.addBody(board, movers.get(k));
    }
    int bodies = 0;
    for (int k = 0; k < search.found.size(); k++) {
      int next = search.found.get(k) + board.lanes().step();
      blocked |= !board.isUnfixed(next);
      bodies += search.addBody(board, next) ? 1 : 0;
    }
    BodyCarrier<T> carrier = new BodyCarrier<>(board);
    for (int k = 0; !blocked && bodies <= limit && k < search.found.size(); k++) {
      carrier.carry(search.found.get(k) >>> 6, 1L << search.found.get(k), 1);
    }
    return new Result<>(carrier.outcome(), search.pushed);
  }

  /** Adds the body of a cell, and returns true, if the cell is loose and not yet pushed. */
  @CanIgnoreReturnValue
  private boolean addBody(Board<?> board, int index) {
    if (!board.isUnfixed(index)
        || Bits.get(pushed, index)
        || Planes.get(board.planes(), index) == board.emptyCode()) {
      return false;
    }
    int k = found.size();
    add(index);
    for (; k < found.size(); k++) {
      partners.forEach(found.get(k), adder);
    }
    return true;
  }

  private void add(int index) {
    if (!Bits.get(pushed, index)) {
      Bits.set(pushed, index);
      found.add(index);
    }
  }
}
