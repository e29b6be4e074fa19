package io.github.gridphysics.gravity.internal.flow;

import com.google.common.base.Strings;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IndexTables;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.gravity.internal.moves.LaneGeometry;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The lanes, cut into segments at the fixed cells, and laid end to end in one table. A <i>slot</i>
 * is a position in that table. So a segment is a range of slots, and a cell falls from one slot to
 * the next.
 *
 * <pre>{@code
 * > > v     slot   0  1    2    3    4    5  6    7
 * # ^ v     cell   -  0,0  0,1  0,2  1,2  -  1,1  -
 * }</pre>
 */
final class Segments implements LaneGeometry {
  static final int NONE = -1;

  final FlowLanes lanes;
  final long[] unfixed;

  /** The places on rings, or null if there are none. */
  final long @Nullable [] rings;

  /** The cells that spawn by default. */
  final long[] heads;

  private final Layout layout;

  /** For each slot, its index, or {@code NONE} between segments. */
  private final int[] cellAt;

  private final int[] slotAt;
  private final int[] segmentAt;

  /** For each slot, the steps to it from the top of its segment. */
  private final int[] depth;

  /** The first slot of each segment, plus an entry that marks the end of the last segment. */
  private final int[] firsts;

  /** For each place that mouths flow into, their segments. */
  private final Map<Integer, IntList> mouths = new HashMap<>();

  /** Computed on first use. Threads may race, since they compute equal planes. */
  private volatile long @Nullable [] onCircles;

  Segments(FlowLanes lanes, long[] unfixed) {
    this.lanes = lanes;
    this.unfixed = unfixed;
    layout = lanes.passages.layout();
    long[] places = lanes.holes == null ? unfixed : Bits.andNot(unfixed, lanes.holes);
    slotAt = new int[lanes.upstream.length];
    heads = Bits.and(lanes.heads, unfixed);
    IntList cells = new IntList();
    IntList starts = new IntList();
    cells.add(NONE);
    Bits.forEach(
        places,
        index -> {
          if (!Bits.get(unfixed, lanes.upstream[index])) {
            addSegment(index, cells, starts);
          }
        });
    int firstOnRing = cells.size();
    // The places that are left over have no top, so they are on rings.
    Bits.forEach(
        places,
        index -> {
          if (slotAt[index] == 0) {
            addSegment(index, cells, starts);
          }
        });
    starts.add(cells.size());
    cellAt = cells.toArray();
    firsts = starts.toArray();
    segmentAt = new int[cellAt.length];
    depth = new int[cellAt.length];
    long[] onRings = layout.newPlane();
    for (int segment = 0; segment < count(); segment++) {
      for (int slot = first(segment); slot <= last(segment); slot++) {
        segmentAt[slot] = segment;
        depth[slot + 1] = depth[slot] + steps(cellAt[slot]);
        if (slot >= firstOnRing) {
          Bits.set(onRings, cellAt[slot]);
        }
      }
      int outlet = outlet(cellAt[last(segment)]);
      if (outlet != NONE) {
        mouths.computeIfAbsent(outlet, unused -> new IntList()).add(segment);
      }
    }
    rings = firstOnRing == cellAt.length ? null : onRings;
  }

  private void addSegment(int top, IntList cells, IntList starts) {

    starts.add(cells.size());
    for (int index = top; Bits.get(unfixed, index) && slotAt[index] == 0; ) {
      slotAt[index] = cells.size();
      cells.add(index);
      int next = lanes.targets.into[index];
      index = next >= 0 && lanes.upstream[next] == index ? next : NONE;
    }
    cells.add(NONE);
  }

  int count() {
    return firsts.length - 1;
  }

  int first(int segment) {
    return firsts[segment];
  }

  int last(int segment) {
    return firsts[segment + 1] - 2;
  }

  int cell(int slot) {
    return cellAt[slot];
  }

  /** Returns the slot of any index, or 0 for a fixed cell, a hole or an index off the grid. */
  int slot(int index) {
    return IndexTables.get(slotAt, index);
  }

  int segment(int slot) {
    return segmentAt[slot];
  }

  /** Returns the steps from a cell to the one that it flows into. */
  int steps(int index) {
    return lanes.targets.steps[index];
  }

  boolean teleports(int index) {
    return Bits.get(lanes.targets.teleports, index);
  }

  boolean isOnRing(int index) {
    return rings != null && Bits.get(rings, index);
  }

  /** Returns the place that a cell flows into if it is a mouth, or {@code NONE}. */
  int outlet(int index) {
    int next = lanes.targets.into[index];
    return Bits.get(unfixed, next) && lanes.upstream[next] != index ? next : NONE;
  }

  boolean hasMouths() {
    return !mouths.isEmpty();
  }

  /** Gives {@code action} each segment whose mouth flows into a place. */
  void forEachMouth(int index, IntConsumer action) {
    IntList segments = mouths.isEmpty() ? null : mouths.get(index);
    if (segments != null) {
      segments.forEach(action);
    }
  }

  /** Returns the cells that a sliding cell could come back to. */
  long[] onCircles() {
    long[] known = onCircles;
    if (known == null) {
      known = SlideCircles.find(lanes, lanes.slides(), unfixed);
      onCircles = known;
    }
    return known;
  }

  /** Throws if any of the cells is on a ring. */
  void checkOffRings(long[] cells, String what) {
    if (rings != null) {
      Bits.forEach(Bits.and(cells, rings), index -> checkOffRings(index, what));
    }
  }

  void checkOffRings(int index, String what) {
    if (isOnRing(index)) {
      throw new IllegalArgumentException(
          Strings.lenientFormat(
              "row %s, column %s %s on a ring (a closed loop of cells, where falling never ends); break the loop with a wall or a fixed cell, or use step",
              layout.row(index), layout.column(index), what));
    }
  }

  @Override
  public int next(int index) {
    return cellAt[slotAt[index] + 1];
  }

  @Override
  public int after(int index, int count) {
    return cellAt[slotAt[index] + count];
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public int distance(int from, int to) {
    return depth[slotAt[to]] - depth[slotAt[from]];
  }

  @Override
  public Direction direction(int index) {
    return lanes.directions.apply(index);
  }

  @Override
  public boolean teleportsAfter(int index, int places) {
    return teleports(cellAt[slotAt[index] + places]);
  }
}
