package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Callbacks;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.SlideOptions;
import io.github.gridphysics.gravity.internal.Spawners;
import io.github.gridphysics.gravity.internal.moves.MoveLog;
import io.github.gridphysics.gravity.internal.moves.ReplayedMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The general kernel: it plays ticks on any lanes, with or without slides and spawners. The
 * package's documentation has the phases of a tick.
 *
 * <p>A tick looks only at the segments that are <i>awake</i>, which are those with a cell that is
 * falling or that might leave. A cell at rest is checked once for a way to leave. It is checked
 * again only if a gap opens for it, or if {@code slidesIf} has said no and a neighbour changes.
 */
public final class FlowTicks {
  // The ways out of a segment, in the order in which they claim gaps.
  private static final int JOIN = 0;
  private static final int FIRST_SIDE = 1;
  private static final int OTHER_SIDE = 2;

  private final Segments segments;
  private final @Nullable SlideTable slides;
  private final int firstSide;
  private final boolean oneTick;
  private final Callbacks user;
  private final QueueBoard board;
  private final List<Leaver> leavers = new ArrayList<>();

  /** The spawners that get a cell in this tick. */
  private final IntList ready = new IntList();

  private SegmentQueue[] awake = new SegmentQueue[8];
  private int awakeCount;
  private boolean anyGap;
  private boolean anyRefusal;

  /** How many segments and cells the ticks have looked at. Tests hold the promised cost to it. */
  long work;

  /**
   * The lowest cell of a segment that may leave it, with the slot of its gap for each way out, or
   * 0.
   */
  private static final class Leaver {
    final SegmentQueue queue;
    final int height;
    final int index;
    final int[] gaps;
    int way = -1;
    int cargo;

    Leaver(SegmentQueue queue, int height, int index, int... gaps) {
      this.queue = queue;
      this.height = height;
      this.index = index;
      this.gaps = gaps;
    }
  }

  FlowTicks(Board<?> start, Segments segments, Setup setup, Callbacks user, @Nullable MoveLog log) {
    this.segments = segments;
    this.user = user;
    oneTick = setup.oneTick;
    slides = setup.slides ? segments.lanes.slides() : null;
    firstSide = setup.mirrored ? 1 : 0;
    boolean circles = slides != null && slides.mayCircle && !oneTick;
    board =
        new QueueBoard(
            start,
            segments,
            setup.spawners,
            circles ? new SlideCircles(segments.onCircles()) : null,
            log);
  }

  /** What a run is asked to do. Unlike the options, it holds none of the user's functions. */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  record Setup(boolean slides, boolean mirrored, long @Nullable [] spawners, boolean oneTick) {}

  /**
   * Plays one tick, or until a tick changes nothing. With a {@code source} it refills, from the top
   * one of the {@code named} cells in each segment, or if that is null, from the start of each
   * stream.
   */
  public static <T> Outcome<T> play(
      Board<T> board,
      LaneCache cache,
      @Nullable SlideOptions<T> slides,
      long @Nullable [] named,
      Spawners.@Nullable Source<T> source,
      boolean oneTick) {
    Segments segments = cache.segments(board);
    long[] entrances = source == null ? null : named == null ? segments.heads : named;
    if (segments.rings != null && !oneTick) {
      segments.checkOffRings(board.loose(), "a loose cell");
      segments.checkOffRings(entrances == null ? board.loose() : entrances, "a spawner");
    } else if (segments.rings == null && !board.hasFree()) {
      return board.still();
    }
    Setup setup =
        new Setup(slides != null, slides != null && slides.mirrored(), entrances, oneTick);
    // A result holds the cache and not the segments, which differ whenever a blocker breaks.
    return ReplayedMoves.play(
        board,
        source == null || entrances == null ? null : new Spawners<>(entrances, source),
        slides,
        (start, user, log) ->
            new FlowTicks(start, cache.segments(start), setup, user, log).run(start));
  }

  ReplayedMoves.Played run(Board<?> start) {
    load(start.free());
    while (awakeCount > 0) {
      for (int i = 0; i < awakeCount; i++) {
        chooseLeaver(awake[i]);
      }
      if (!leavers.isEmpty()) {
        claimGaps();
        leave();
      }
      board.tick++;
      if (oneTick) {
        break;
      }
      endTick();
    }
    return board.finish();
  }

  /** Wakes the segments that have an empty place or are rings, and then the cells beside gaps. */
  private void load(long[] free) {
    long[] unsettled = segments.rings == null ? free : Bits.orInPlace(free, segments.rings);
    for (int word = 0; word < unsettled.length; word++) {
      for (long bits = unsettled[word]; bits != 0; bits &= bits - 1) {
        int slot = segments.slot(Bits.firstIndex(word, bits));
        SegmentQueue queue = board.queueAt(slot);
        queue.cutAt(Math.min(queue.size, queue.bottom - slot));
        wake(queue);
      }
    }
    int loaded = awakeCount;
    for (int i = 0; i < loaded; i++) {
      board.load(awake[i]);
    }
    for (int i = 0; i < loaded; i++) {
      SegmentQueue queue = awake[i];
      if (segments.rings != null && segments.isOnRing(board.index(queue, 0))) {
        board.turnRing(queue);
        if (queue.size > 0) {
          continue;
        }
      }
      openGaps(queue);
    }
  }

  /** Finds the lowest cell at rest that may join another lane or slide. */
  private void chooseLeaver(SegmentQueue queue) {
    queue.land(board.tick);
    work++;
    if (!anyGap) {
      queue.checked = queue.resting;
    }
    for (; queue.checked < queue.resting; queue.checked++, work++) {
      int height = queue.checked;
      int index = board.index(queue, height);
      int outlet = height == 0 && segments.hasMouths() ? segments.slot(segments.outlet(index)) : 0;
      int join = outlet != 0 && board.isGap(outlet) ? outlet : 0;
      int first = slides == null ? 0 : gapToSlideInto(slides, queue, index, firstSide);
      int other = slides == null ? 0 : gapToSlideInto(slides, queue, index, 1 - firstSide);
      if ((join | first | other) != 0) {
        leavers.add(new Leaver(queue, height, index, join, first, other));
        return;
      }
    }
  }

  /** Returns the slot of the gap that the cell being checked may slide into on one side, or 0. */
  private int gapToSlideInto(SlideTable table, SegmentQueue queue, int index, int side) {
    int target = table.target(index, side, segments.unfixed);
    int gap = segments.slot(target);
    if (!board.isGap(gap) || board.hasSlidInto(queue, queue.checked, target)) {
      return 0;
    }
    if (user.testsSlides()
        && !user.allows(
            board.codeAt(index),
            board.codeAt(table.below(index)),
            board.codeAt(table.beside(index, side)))) {
      anyRefusal = true;
      return 0;
    }
    return gap;
  }

  /** Gives each gap to one cell, and keeps the cells that have got one, the lowest gap first. */
  private void claimGaps() {
    if (leavers.size() > 1) {
      leavers.sort(Comparator.comparingInt(leaver -> leaver.index));
    }
    Set<Integer> claimed = leavers.size() > 1 ? new HashSet<>() : null;
    for (int way = JOIN; way <= OTHER_SIDE; way++) {
      for (Leaver leaver : leavers) {
        if (leaver.way < 0
            && leaver.gaps[way] != 0
            && (claimed == null || claimed.add(leaver.gaps[way]))) {
          leaver.way = way;
        }
      }
    }
    if (leavers.size() > 1) {
      leavers.removeIf(leaver -> leaver.way < 0);
      leavers.sort(Comparator.comparingInt(leaver -> -leaver.gaps[leaver.way]));
    }
  }

  private void leave() {
    for (Leaver leaver : leavers) {
      leaver.cargo = board.remove(leaver.queue, leaver.height);
    }
    for (Leaver leaver : leavers) {
      int gap = leaver.gaps[leaver.way];
      if (!oneTick) {
        segments.checkOffRings(segments.cell(gap), "reached by a loose cell, and is");
      }
      if (leaver.way < FIRST_SIDE) {
        board.flowInto(leaver.cargo, leaver.index, gap);
      } else {
        board.slideInto(leaver.cargo, gap);
      }
      wake(board.queueAt(gap));
      if (anyRefusal) {
        recheckNeighbors(leaver.index);
      }
    }
    leavers.clear();
  }

  /** Spawns, opens new gaps, and lets the segments with nothing to do fall asleep. */
  private void endTick() {
    int kept = 0;
    for (int i = 0; i < awakeCount; i++) {
      SegmentQueue queue = awake[i];
      if (queue.top(board.tick) < queue.spawner) {
        queue.push(0, queue.spawner + board.tick);
        ready.add(board.index(queue, queue.spawner));
      }
      openGaps(queue);
      for (int k = queue.resting; anyRefusal && k < queue.size; k++, work++) {
        int height = queue.height(k, board.tick);
        recheckNeighbors(board.index(queue, height));
        recheckNeighbors(board.index(queue, Math.min(height + 1, queue.length - 1)));
      }
      queue.awake = queue.checked < queue.size;
      if (queue.awake) {
        awake[kept++] = queue;
      }
    }
    awakeCount = kept;
    ready.sort();
    Shape shape = segments.shape();
    for (int i = 0; i < ready.size(); i++) {
      int index = ready.get(i);
      board.setSpawned(index, user.spawn(shape.row(index), shape.column(index)));
    }
    ready.clear();
  }

  /**
   * Makes gaps of the places that the top cell has left, and rechecks the cells that may enter
   * them.
   */
  private void openGaps(SegmentQueue queue) {
    int lowest = Math.max(queue.top(board.tick), queue.spawner) + 1;
    for (; queue.lowestGap > lowest; work++) {
      int index = board.index(queue, --queue.lowestGap);
      anyGap = true;
      if (segments.hasMouths()) {
        segments.forEachMouth(index, segment -> recheck(segments.last(segment)));
      }
      if (slides != null) {
        recheck(segments.slot(slides.source(index, 0)));
        recheck(segments.slot(slides.source(index, 1)));
      }
    }
  }

  /** {@code slidesIf} sees the neighbours of a cell, so its answer may change with them. */
  private void recheckNeighbors(int index) {
    for (int k = 0; k < Stencil.FOUR.size(); k++) {
      recheck(segments.slot(Stencil.FOUR.step(k).from(segments.shape(), index)));
    }
  }

  /** Has the next tick check the cell in a slot again, if one rests there. */
  private void recheck(int slot) {
    if (slot != 0) {
      SegmentQueue queue = board.queueAt(slot);
      if (queue.bottom - slot < queue.checked) {
        queue.checked = queue.bottom - slot;
        wake(queue);
      }
    }
  }

  private void wake(SegmentQueue queue) {
    if (!queue.awake) {
      queue.awake = true;
      awake = awakeCount < awake.length ? awake : Arrays.copyOf(awake, 2 * awakeCount);
      awake[awakeCount++] = queue;
    }
  }
}
