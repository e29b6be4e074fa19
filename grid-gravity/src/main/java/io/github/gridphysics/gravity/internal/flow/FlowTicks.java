package io.github.gridphysics.gravity.internal.flow;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Script;
import io.github.gridphysics.gravity.internal.moves.Journal;
import io.github.gridphysics.gravity.internal.moves.TickMoves;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays ticks by table, on any lanes. A tick looks only at the segments that are <i>awake</i>:
 * those that changed in the tick before, and those beside such a change. The package's
 * documentation has the phases.
 */
final class FlowTicks {
  private static final int NONE = Segments.NONE;

  // The ways out of a segment, in the order in which they claim gaps.
  private static final int JOIN = 0;
  private static final int FIRST_SIDE = 1;
  private static final int OTHER_SIDE = 2;

  private final Segments segments;
  private final Shape shape;
  private final @Nullable SlideRoutes slides;
  private final boolean oneTick;
  private final Script script;
  private final @Nullable Journal journal;
  private final int emptyCode;
  private final long[] free;
  private final Stacks stacks;
  private final List<Leaver> leavers = new ArrayList<>();
  private final IntList ready = new IntList();
  private List<Stacks.Stack> awake = new ArrayList<>();
  private long[][] planes;
  private long distance;
  private int tick;

  /** The number of loose cells that ticks have looked at, to which the cost is promised. */
  long work;

  /**
   * The lowest cell of a segment that may join or slide, and the gap for each way that it may take.
   */
  private static final class Leaver {
    final Stacks.Stack stack;
    final int position;
    final int index;
    final int[] gaps;
    int way = NONE;

    Leaver(Stacks.Stack stack, int position, int index, int... gaps) {
      this.stack = stack;
      this.position = position;
      this.index = index;
      this.gaps = gaps;
    }
  }

  FlowTicks(
      Board<?> board,
      Segments segments,
      @Nullable SlideRoutes slides,
      boolean oneTick,
      Script script,
      @Nullable Journal journal) {
    this.segments = segments;
    this.slides = slides;
    this.oneTick = oneTick;
    this.script = script;
    this.journal = journal;
    shape = board.shape();
    emptyCode = board.emptyCode();
    planes = Planes.copy(board.planes());
    free = board.free();
    stacks = new Stacks(segments, board.loose(), script.spawners());
  }

  TickMoves.Played play() {
    Bits.forEach(segments.rings == null ? free : Bits.or(free, segments.rings), this::wakeAt);
    Bits.forEach(free, this::wakeBesideIfGap);
    while (!awake.isEmpty() && !(oneTick && tick == 1)) {
      tick++;
      List<Stacks.Stack> judged = awake;
      awake = new ArrayList<>();
      leavers.clear();
      judged.forEach(this::judge);
      claimGaps();
      judged.forEach(this::fall);
      leave();
      if (!oneTick) {
        spawn(judged);
        judged.forEach(this::wakeBesideNewGaps);
      }
    }
    return new TickMoves.Played(planes, distance);
  }

  /** Counts the cells at rest, and chooses the lowest of them that may join or slide. */
  private void judge(Stacks.Stack stack) {
    int last = segments.last(stack.segment);
    int most = segments.isOnRing(segments.cell(last)) ? 0 : stack.slots.size();
    work += stack.slots.size();
    stack.resting = 0;
    while (stack.resting < most && stack.slots.get(stack.resting) == last - stack.resting) {
      stack.resting++;
    }
    for (int k = 0; k < (slides == null ? Math.min(1, stack.resting) : stack.resting); k++) {
      int index = segments.cell(last - k);
      int outlet = k == 0 ? segments.outlet(index) : NONE;
      int join = isGap(outlet) ? outlet : NONE;
      int first = slide(index, /* first= */ true);
      int other = slide(index, /* first= */ false);
      if (join != NONE || first != NONE || other != NONE) {
        leavers.add(new Leaver(stack, k, index, join, first, other));
        wake(stack);
        return;
      }
    }
  }

  private boolean isGap(int index) {
    return Bits.get(free, index) && stacks.isGap(index);
  }

  /**
   * Returns the gap that a cell at rest may slide into, or {@code NONE}. The first that may is
   * chosen.
   */
  private int slide(int index, boolean first) {
    if (slides == null) {
      return NONE;
    }
    Direction way = segments.direction(index);
    Direction side = slides.side(way, first);
    int gap = index + shape.offset(way) + shape.offset(side);
    if (!isGap(gap) || !slides.leads(index, way, side)) {
      return NONE;
    }
    if (script.testsSlides()) {
      Script.Surroundings around =
          new Script.Surroundings(
              Planes.get(planes, index),
              Planes.get(planes, index + shape.offset(way)),
              Planes.get(planes, index + shape.offset(side)));
      if (!script.allows(around)) {
        return NONE;
      }
      script.noteChosen(around);
    }
    return gap;
  }

  private void claimGaps() {
    leavers.sort(Comparator.comparingInt(leaver -> leaver.index));
    for (int way = JOIN; way <= OTHER_SIDE; way++) {
      for (Leaver leaver : leavers) {
        if (leaver.way == NONE && Bits.get(free, leaver.gaps[way])) {
          Bits.clear(free, leaver.gaps[way]);
          leaver.way = way;
        }
      }
    }
    leavers.removeIf(leaver -> leaver.way == NONE);
  }

  /** Moves the cells that are not at rest. On a ring the last goes round to the first slot. */
  private void fall(Stacks.Stack stack) {
    IntList slots = stack.slots;
    if (stack.resting == slots.size()) {
      return;
    }
    wake(stack);
    int last = segments.last(stack.segment);
    boolean goesRound = slots.get(stack.resting) == last;
    int held = goesRound ? lift(segments.cell(last)) : NONE;
    for (int k = goesRound ? 1 : stack.resting; k < slots.size(); k++) {
      int from = segments.cell(slots.get(k));
      slots.set(k, slots.get(k) + 1);
      hop(from, segments.cell(slots.get(k)), lift(from));
    }
    if (goesRound) {
      hop(segments.cell(last), segments.cell(segments.first(stack.segment)), held);
    }
  }

  /** Moves the cells that have claimed a gap, to the lowest gaps first. */
  private void leave() {
    leavers.forEach(leaver -> leaver.stack.slots.remove(leaver.position));
    leavers.sort(Comparator.comparingInt(leaver -> -segments.slot(leaver.gaps[leaver.way])));
    for (Leaver leaver : leavers) {
      int to = leaver.gaps[leaver.way];
      if (!oneTick) {
        segments.checkOffRings(to, "reached by a loose cell, and is");
      }
      stackAt(to).slots.add(segments.slot(to));
      stackAt(to).shade = Math.min(stackAt(to).shade, segments.slot(to));
      wakeAt(to);
      if (leaver.way < FIRST_SIDE) {
        hop(leaver.index, to, lift(leaver.index));
      } else {
        carry(leaver.index, to, lift(leaver.index), 1);
        checkNotNull(slides).noteSlide(to);
        if (journal != null) {
          journal.turn(tick, leaver.index, to, 1, /* teleports= */ false);
        }
      }
    }
  }

  private int lift(int index) {
    int code = Planes.get(planes, index);
    Planes.set(planes, index, emptyCode);
    Bits.set(free, index);
    wakeNeighbors(index);
    return code;
  }

  /** Sets a cell down in the place that it flows into. */
  private void hop(int from, int to, int code) {
    carry(from, to, code, segments.steps(from));
    if (journal == null) {
      return;
    }
    if (segments.teleports(from) || to != segments.next(from)) {
      journal.turn(tick, from, to, segments.steps(from), segments.teleports(from));
    } else {
      journal.fall(tick, from, to, segments.steps(from));
    }
  }

  private void carry(int from, int to, int code, int steps) {
    put(to, code);
    distance += steps;
    if (slides != null) {
      slides.follow(from, to);
    }
  }

  private void put(int index, int code) {
    planes = Planes.setGrowing(shape, planes, index, code);
    Bits.clear(free, index);
    wakeNeighbors(index);
  }

  private void spawn(List<Stacks.Stack> judged) {
    ready.clear();
    for (Stacks.Stack stack : judged) {
      if (stacks.isReady(stack)) {
        ready.add(segments.cell(stack.spawner));
        stack.slots.add(stack.spawner);
        wake(stack);
      }
    }
    ready.sort();
    for (int k = 0; k < ready.size(); k++) {
      int index = ready.get(k);
      put(index, script.spawn(shape.row(index), shape.column(index)));
      if (journal != null) {
        journal.enter(tick, index);
      }
    }
  }

  private Stacks.Stack stackAt(int index) {
    return stacks.of(segments.segment(segments.slot(index)));
  }

  private void wake(Stacks.Stack stack) {
    if (stack.wokenFor <= tick) {
      stack.wokenFor = tick + 1;
      awake.add(stack);
    }
  }

  private void wakeAt(int index) {
    if (segments.slot(index) != 0) {
      wake(stackAt(index));
    }
  }

  /** A test of slides sees the neighbours of a cell, so its verdict may change with them. */
  private void wakeNeighbors(int index) {
    for (int k = 0; script.testsSlides() && k < Stencil.FOUR.size(); k++) {
      wakeAt(Stencil.FOUR.step(k).from(shape, index));
    }
  }

  /** A gap opens only where the top cell of a segment has left. */
  private void wakeBesideNewGaps(Stacks.Stack stack) {
    int top = stack.top();
    for (int slot = stack.shade; slot < top; slot++) {
      wakeBesideIfGap(segments.cell(slot));
    }
    stack.shade = top;
  }

  private void wakeBesideIfGap(int index) {
    if (!stacks.isGap(index)) {
      return;
    }
    segments.forEachMouth(index, segment -> wake(stacks.of(segment)));
    if (slides != null) {
      Direction way = segments.direction(index);
      int side = shape.offset(slides.side(way, /* first= */ true));
      wakeAt(index - shape.offset(way) - side);
      wakeAt(index - shape.offset(way) + side);
    }
  }
}
