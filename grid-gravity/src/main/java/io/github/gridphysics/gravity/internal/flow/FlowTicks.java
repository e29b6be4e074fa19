package io.github.gridphysics.gravity.internal.flow;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Callbacks;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.SlideOptions;
import io.github.gridphysics.gravity.internal.Spawners;
import io.github.gridphysics.gravity.internal.moves.MoveLog;
import io.github.gridphysics.gravity.internal.moves.ReplayedMoves;
import java.util.Arrays;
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

  private final Segments segments;
  private final @Nullable SlideTable slides;
  private final int firstSide;
  private final boolean oneTick;
  private final Callbacks user;
  private final QueueBoard board;

  /** Made when a cell first tries to leave its segment. */
  private @Nullable Departures departures;

  /** The spawners that get a cell in this tick. */
  private final IntList ready = new IntList();

  private SegmentQueue[] awake = new SegmentQueue[8];
  private int awakeCount;

  /** The cells that {@code slidesIf} saw when it said no, or null if it never has. */
  private long @Nullable [] watched;

  /**
   * How many segments and cells the ticks have looked at. Tests use it to check the promised cost.
   */
  long work;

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

  /**
   * The settings of a run. A result keeps them for its replay. So they must not hold the user's
   * functions, or the segments, which are new whenever a blocker breaks.
   */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  record Setup(
      LaneCache cache,
      boolean slides,
      boolean mirrored,
      long @Nullable [] spawners,
      boolean oneTick)
      implements ReplayedMoves.Kernel {
    @Override
    public ReplayedMoves.Played play(Board<?> start, Callbacks user, @Nullable MoveLog log) {
      return new FlowTicks(start, cache.segments(start), this, user, log).run(start);
    }
  }

  /**
   * Plays one tick, or plays until a tick changes nothing. If there is a {@code source}, it also
   * refills. The spawner of a segment is its top cell in {@code named}. If {@code named} is null,
   * the start of each stream spawns.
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
      segments.checkOffRings(board.loose(), "is a loose cell");
      if (entrances != null) {
        segments.checkOffRings(entrances, "is a spawner");
      }
    } else if (segments.rings == null && !board.hasFree()) {
      return board.still();
    }
    return ReplayedMoves.play(
        board,
        source,
        slides,
        new Setup(cache, slides != null, slides != null && slides.mirrored(), entrances, oneTick));
  }

  ReplayedMoves.Played run(Board<?> start) {
    load(start.free());
    while (awakeCount > 0) {
      for (int i = 0; i < awakeCount; i++) {
        if (awake[i].highestExit >= 0) {
          chooseLeaver(awake[i]);
        }
      }
      if (departures != null && !departures.isEmpty()) {
        leave(departures);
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
      openGaps(queue, Math.max(queue.top(0), queue.spawner) + 1);
    }
  }

  /** Finds the lowest cell at rest that may join another lane or slide. */
  private void chooseLeaver(SegmentQueue queue) {
    queue.land(board.tick);

    int end = Math.min(queue.resting, queue.highestExit + 1);
    for (int height = Math.max(queue.checked, queue.lowestExit); height < end; height++, work++) {
      queue.checked = height;
      int index = board.index(queue, height);
      int outlet = height == 0 && segments.hasMouths() ? segments.slot(segments.outlet(index)) : 0;
      int join = outlet != 0 && board.isGap(outlet) ? outlet : 0;
      int first = slides == null ? 0 : gapToSlideInto(slides, queue, index, firstSide);
      int other = slides == null ? 0 : gapToSlideInto(slides, queue, index, 1 - firstSide);
      if ((join | first | other) != 0) {
        departures = departures != null ? departures : new Departures(segments);
        departures.add(index, join, first, other);
        return;
      }
    }
    queue.checked = queue.resting;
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
      watch(table.below(index));
      watch(table.beside(index, side));
      return 0;
    }
    return gap;
  }

  /** Moves the cells that get a gap. All are taken out before any is put down. */
  private void leave(Departures leaving) {
    leaving.claimGaps();
    for (int i = 0; i < leaving.size(); i++) {
      SegmentQueue queue = board.queueAt(segments.slot(leaving.from(i)));
      queue.leavingPayload = board.remove(queue, queue.checked);
    }
    for (int i = 0; i < leaving.size(); i++) {
      int from = leaving.from(i);
      int gap = leaving.gap(i);
      int payload = board.queueAt(segments.slot(from)).leavingPayload;
      if (!oneTick) {
        segments.checkOffRings(segments.cell(gap), "would get a loose cell, but is");
      }
      if (leaving.joins(i)) {
        board.flowInto(payload, from, gap);
      } else {
        board.slideInto(payload, gap);
      }
      wake(board.queueAt(gap));
      recheckIfWatched(from);
    }
    leaving.clear();
  }

  /** Spawns, opens new gaps, and lets the segments with nothing to do fall asleep. */
  private void endTick() {
    int kept = 0;
    for (int i = 0; i < awakeCount; i++) {
      SegmentQueue queue = awake[i];
      int top = queue.top(board.tick);
      if (top < queue.spawner) {
        top = queue.spawner;
        queue.push(0, top + board.tick);
        ready.add(board.index(queue, top));
      }
      if (queue.lowestGap > top + 1) {
        openGaps(queue, top + 1);
      }
      if (queue.watched != null) {
        recheckBesideMoving(queue, queue.watched);
        queue.land(board.tick);
      }
      if (queue.highestExit < 0 && top < queue.size) {
        // Every cell is at rest, and has nowhere to go.
        queue.resting = queue.size;
        queue.checked = queue.size;
      }
      queue.awake = queue.checked < queue.size;
      awake[kept] = queue;
      kept += queue.awake ? 1 : 0;
    }
    work += awakeCount;
    awakeCount = kept;
    spawn();
  }

  private void spawn() {
    ready.sort();
    Layout layout = segments.layout();
    for (int i = 0; i < ready.size(); i++) {
      int index = ready.get(i);
      board.setSpawned(index, user.spawn(layout.row(index), layout.column(index)));
    }
    ready.clear();
  }

  /** Makes gaps of the places from a height up, and rechecks the cells that may enter them. */
  private void openGaps(SegmentQueue queue, int lowest) {
    for (; queue.lowestGap > lowest; work++) {
      int index = board.index(queue, --queue.lowestGap);

      if (segments.hasMouths()) {
        segments.forEachMouth(index, segment -> addExit(segments.last(segment)));
      }
      for (int side = 0; slides != null && side < 2; side++) {
        int source = slides.source(index, side);
        if (segments.slot(source) != 0 && slides.target(source, side, segments.unfixed) == index) {
          addExit(segments.slot(source));
        }
      }
    }
  }

  private void addExit(int slot) {
    SegmentQueue queue = board.queueAt(slot);
    queue.lowestExit = Math.min(queue.lowestExit, queue.bottom - slot);
    queue.highestExit = Math.max(queue.highestExit, queue.bottom - slot);
    recheck(queue, queue.bottom - slot);
  }

  /** {@code slidesIf} sees two neighbours of a cell, so its answer may change when they do. */
  private void watch(int index) {
    watched = watched != null ? watched : segments.layout().newPlane();
    int slot = segments.slot(index);
    if (slot != 0 && !Bits.get(watched, index)) {
      Bits.set(watched, index);
      SegmentQueue queue = board.queueAt(slot);
      queue.watched = queue.watched != null ? queue.watched : new IntList();
      queue.watched.add(queue.bottom - slot);
    }
  }

  /**
   * Finds the watched places that a cell has just entered or left. It goes through those places or
   * through the moving cells, whichever are fewer.
   */
  private void recheckBesideMoving(SegmentQueue queue, IntList heights) {
    if (heights.size() < queue.size - queue.resting) {
      for (int i = 0; i < heights.size(); i++, work++) {
        int height = heights.get(i);
        if (queue.cellAt(height, board.tick) >= queue.resting
            || (height > 0 && queue.cellAt(height - 1, board.tick) >= queue.resting)) {
          recheckIfWatched(board.index(queue, height));
        }
      }
      return;
    }
    for (int k = queue.resting; k < queue.size; k++, work++) {
      int height = queue.height(k, board.tick);
      recheckIfWatched(board.index(queue, height));
      recheckIfWatched(board.index(queue, Math.min(height + 1, queue.length - 1)));
    }
  }

  private void recheckIfWatched(int index) {
    if (watched == null || !Bits.get(watched, index)) {
      return;
    }
    for (int k = 0; k < Stencil.FOUR.size(); k++) {
      int slot = segments.slot(Stencil.FOUR.step(k).from(segments.layout(), index));
      if (slot != 0) {
        SegmentQueue queue = board.queueAt(slot);
        recheck(queue, queue.bottom - slot);
      }
    }
  }

  /** Makes the next tick check the cell at this height again, if a cell rests there. */
  private void recheck(SegmentQueue queue, int height) {
    if (height < queue.checked) {
      queue.checked = height;
      wake(queue);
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
