package io.github.gridphysics.gravity.internal.flow;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.MoveSource;
import io.github.gridphysics.gravity.internal.moves.LoggedMove;
import io.github.gridphysics.gravity.internal.moves.MoveLog;
import io.github.gridphysics.gravity.internal.moves.ReplayedMoves;
import org.jspecify.annotations.Nullable;

/**
 * A board as one {@link SegmentQueue} for each segment. It reads a cell from the planes only when
 * that cell starts to move, and writes the planes once, at the end.
 *
 * <p>A cell's payload is its code. With a log, the payload is the cell's number in the log instead,
 * and each fall is logged when it ends.
 */
final class QueueBoard {
  private final Board<?> board;
  private final Segments segments;
  private final long @Nullable [] spawners;
  private final @Nullable MoveLog log;
  private final @Nullable SlideCircles circles;

  /** It is null for a segment that is full, and has not been looked at. */
  private final @Nullable SegmentQueue[] queues;

  private boolean moved;
  private int highestNewCode;

  /** The number of ticks that have passed. */
  int tick;

  QueueBoard(
      Board<?> board,
      Segments segments,
      long @Nullable [] spawners,
      @Nullable SlideCircles circles,
      @Nullable MoveLog log) {
    this.board = board;
    this.segments = segments;
    this.spawners = spawners;
    this.circles = circles;
    this.log = log;
    queues = new SegmentQueue[segments.count()];
  }

  /** Returns the queue of the segment that a slot is in. */
  SegmentQueue queueAt(int slot) {
    int segment = segments.segment(slot);
    SegmentQueue queue = queues[segment];
    return queue != null ? queue : newQueue(segment);
  }

  private SegmentQueue newQueue(int segment) {
    int first = segments.first(segment);
    int last = segments.last(segment);
    int spawner = spawners == null ? last + 1 : first;
    while (spawners != null && spawner <= last && !Bits.get(spawners, segments.cell(spawner))) {
      spawner++;
    }
    SegmentQueue queue = new SegmentQueue(last, last - first + 1, last - spawner);
    queues[segment] = queue;
    return queue;
  }

  int index(SegmentQueue queue, int height) {
    return segments.cell(queue.bottom - height);
  }

  /** Reads the cells of a queue that has been cut at its lowest empty place. They all fall. */
  void load(SegmentQueue queue) {
    int resting = queue.size;
    for (int height = resting + 1; height < queue.length; height++) {
      int index = index(queue, height);
      int code = Planes.get(board.planes(), index);
      if (code != board.emptyCode()) {
        queue.push(log == null ? code : log.follow(segments, index), height);
      }
    }
    moved |= queue.size > resting;
  }

  /** Sends the last cell of a ring, if it has one, round to the first place. */
  void turnRing(SegmentQueue queue) {
    int index = index(queue, 0);
    if (Planes.get(board.planes(), index) != board.emptyCode()) {
      flowInto(read(index), index, queue.bottom - queue.length + 1);
    }
  }

  private int read(int index) {
    return log == null ? Planes.get(board.planes(), index) : log.follow(segments, index);
  }

  /** Returns whether a slot is an empty place that nothing will fall into. */
  boolean isGap(int slot) {
    SegmentQueue queue = queues[segments.segment(slot)];
    return slot != 0 && queue != null && queue.bottom - slot >= queue.lowestGap;
  }

  /** Returns whether a cell at rest has slid into a place before. */
  boolean hasSlidInto(SegmentQueue queue, int k, int index) {
    return circles != null && queue.payload(k) < 0 && circles.hasSlidInto(queue.payload(k), index);
  }

  private int withoutName(int payload) {
    return payload < 0 ? checkNotNull(circles).payloadOf(payload) : payload;
  }

  /** Returns the current code of any cell of the grid. With a log, the result is undefined. */
  int codeAt(int index) {
    int slot = segments.slot(index);
    SegmentQueue queue = slot == 0 || tick == 0 ? null : queues[segments.segment(slot)];
    if (queue == null || queue.bottom - slot < queue.unread) {
      return Planes.get(board.planes(), index);
    }
    int k = queue.cellAt(queue.bottom - slot, tick);
    return k < 0 ? board.emptyCode() : withoutName(queue.payload(k));
  }

  /**
   * Takes out a resting cell in the coming tick, and returns its payload. The cells that rest on it
   * start to fall one tick later.
   */
  int remove(SegmentQueue queue, int k) {
    for (int unread = k; unread < queue.unread; unread++) {
      queue.set(unread, read(index(queue, unread)), 0);
    }
    int payload = queue.payload(k);
    int size = queue.size;
    int resting = queue.resting;
    for (int stopped = k; log != null && stopped < resting; stopped++) {
      logFall(log, queue, stopped);
    }
    queue.cutAt(k);
    for (int above = k + 1; above < size; above++) {
      queue.push(queue.payload(above), above < resting ? above + tick + 1 : queue.key(above));
    }
    return payload;
  }

  /** Moves a cell that has been taken out to the place that it flows into, in the coming tick. */
  void flowInto(int payload, int from, int slot) {
    add(payload, slot, segments.steps(from), segments.teleports(from));
  }

  /** Slides a cell that has been taken out into a gap, in the coming tick. */
  void slideInto(int payload, int slot) {
    add(
        circles == null ? payload : circles.noteSlide(payload, segments.cell(slot)),
        slot,
        1,
        /* teleports= */ false);
  }

  private void add(int payload, int slot, int steps, boolean teleports) {
    SegmentQueue queue = queueAt(slot);
    queue.push(payload, queue.bottom - slot + tick + 1);
    queue.lowestGap = queue.bottom - slot + 1;
    moved = true;
    if (log != null) {
      log.get(withoutName(payload)).hop(tick + 1, segments.cell(slot), steps, teleports);
    }
  }

  /** Gives its code to the cell that has just been pushed at a spawner. */
  void setSpawned(int index, int code) {
    SegmentQueue queue = queueAt(segments.slot(index));
    queue.set(
        queue.size - 1,
        log == null ? code : log.enter(segments, index, tick),
        queue.spawner + tick);
    highestNewCode = Math.max(highestNewCode, code);
  }

  /** Logs how far a cell has fallen since its last leg. */
  private void logFall(MoveLog moves, SegmentQueue queue, int k) {
    LoggedMove move = moves.get(withoutName(queue.payload(k)));
    int from = queue.bottom - segments.slot(move.end());
    int to = queue.height(k, tick);
    if (to < from) {
      move.fall(queue.key(k) - from + 1, from - to, index(queue, to));
    }
  }

  /** Returns the codes as they are now, or with a log, logs the last falls. */
  ReplayedMoves.Played finish() {
    long[][] planes = log == null ? Planes.copy(board.planes()) : Planes.NONE;
    if (log == null && (highestNewCode >>> planes.length) != 0) {
      planes = Planes.resize(board.layout(), planes, Planes.countFor(highestNewCode + 1));
    }
    for (SegmentQueue queue : queues) {
      if (queue == null) {
        continue;
      }
      if (log == null) {
        write(queue, planes);
      } else {
        for (int k = queue.unread; k < queue.size; k++) {
          logFall(log, queue, k);
        }
      }
    }
    return new ReplayedMoves.Played(planes, moved ? MoveSource.UNKNOWN : 0);
  }

  private void write(SegmentQueue queue, long[][] planes) {
    // If cells are still falling, any place that has been read may be empty.
    int firstEmpty = queue.top(tick) < queue.size ? queue.size : queue.unread;
    for (int height = firstEmpty; height < queue.length; height++) {
      Planes.set(planes, index(queue, height), board.emptyCode());
    }
    for (int k = queue.unread; k < queue.size; k++) {
      Planes.set(planes, index(queue, queue.height(k, tick)), withoutName(queue.payload(k)));
    }
  }
}
