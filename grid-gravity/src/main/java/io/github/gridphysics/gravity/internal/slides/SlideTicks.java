package io.github.gridphysics.gravity.internal.slides;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.geometry.Orientation;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Callbacks;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.SlideOptions;
import io.github.gridphysics.gravity.internal.Spawners;
import io.github.gridphysics.gravity.internal.moves.MoveLog;
import io.github.gridphysics.gravity.internal.moves.ReplayedMoves;
import org.jspecify.annotations.Nullable;

/**
 * Plays the ticks of slide gravity, in a view in which the lanes run down. The package's
 * documentation has the phases of a tick, and says what a <i>band</i> is.
 */
public final class SlideTicks {
  private final Layout grid;
  private final Orientation view;
  private final Lanes down;
  private final int stride;
  private final Callbacks user;

  /** What a slide to the side that comes first adds to the lane: -1 or 1. */
  private final int firstSide;

  private final long[] unfixed;
  private final long[] holes;
  private final long[] loose;
  private final long @Nullable [] spawners;
  private final SlidingCells moving;

  /** The cells at or below a loose cell or a spawner. An empty place outside it is a gap. */
  private final IncrementalSpread covered;

  /** The cells at or above an empty place. A loose one among them falls. */
  private final IncrementalSpread overEmpty;

  /** The cells at or above one that may slide. */
  private final IncrementalSpread overSlider;

  /** The gaps. An extra band of zeroes under the floor avoids bounds checks. */
  private final long[] gaps;

  /** The lowest cells that may slide, by the side that they try. */
  private final long[] toFirst;

  private final long[] toSecond;
  private final BandSet staleGaps;
  private final BandSet toPlan;

  /** The bands in which something moves in this tick, from the floor. */
  private final IntList busy = new IntList();

  /** The spawners that get a cell in this tick, as indexes of the grid. */
  private final IntList ready = new IntList();

  /** How many times a band has been looked at. Tests use it to check the promised cost. */
  long work;

  SlideTicks(
      Board<?> upright,
      boolean mirrored,
      long @Nullable [] entrances,
      boolean oneTick,
      Callbacks user,
      @Nullable MoveLog log) {
    this.user = user;
    grid = upright.layout();
    view = new Orientation(grid, upright.lanes().toward());
    firstSide = mirrored == view.isMirrored() ? -1 : 1;
    Board<?> board = upright.turned(view);
    Layout layout = board.layout();
    down = board.lanes();
    stride = layout.stride();
    staleGaps = new BandSet(layout.words() / stride);
    toPlan = new BandSet(layout.words() / stride);
    moving = new SlidingCells(upright, board, view, log, staleGaps);
    unfixed = board.unfixed();
    holes = moving.holes();
    loose = moving.loose();

    spawners = entrances == null ? null : view.turn(entrances);
    long[] tunnels =
        oneTick || board.holes() == null ? null : IncrementalSpread.tunnels(down, holes);
    covered = new IncrementalSpread(down, tunnels, staleGaps);
    overEmpty = new IncrementalSpread(down.reversed(), tunnels, toPlan);
    overSlider = new IncrementalSpread(down.reversed(), tunnels, toPlan);
    gaps = new long[layout.words() + stride + 1];
    toFirst = layout.newPlane();
    toSecond = layout.newPlane();
  }

  /** Plays one tick, or until a tick changes nothing. */
  public static <T> Outcome<T> play(
      Board<T> board, SlideOptions<T> slides, @Nullable Spawners<T> spawners, boolean oneTick) {
    if (board.emptyCode() == Planes.ABSENT) {
      return board.still();
    }
    boolean mirrored = slides.mirrored();
    long[] entrances = spawners == null ? null : spawners.cells();
    return ReplayedMoves.play(
        board,
        spawners == null ? null : spawners.source(),
        slides,
        (start, user, log) ->
            new SlideTicks(start, mirrored, entrances, oneTick, user, log).run(oneTick));
  }

  ReplayedMoves.Played run(boolean oneTick) {
    touchAll();
    findGaps();
    if (spawners != null) {
      touchAll();
    }
    boolean goesOn = true;
    for (int tick = 1; goesOn; tick++) {
      plan();
      for (int k = 0; k < busy.size(); k++) {
        move(busy.get(k), tick);
      }
      if (!oneTick) {
        findGaps();
        spawn(tick);
      }
      goesOn = !oneTick && !(busy.isEmpty() && ready.isEmpty());
    }
    return new ReplayedMoves.Played(view.turnBack(moving.planes()), moving.distance());
  }

  private void touchAll() {
    for (int band = 0; band * stride < loose.length; band++) {
      staleGaps.add(band);
    }
  }

  /** Updates the gaps, from the top down. A change also affects the slides in the band above. */
  private void findGaps() {
    ready.clear();
    for (; !staleGaps.isEmpty(); work++) {
      int band = staleGaps.take(down);
      for (int i = band * stride; i < (band + 1) * stride; i++) {
        long entrances = spawners == null ? 0 : spawners[i];
        gaps[i] = unfixed[i] & ~holes[i] & ~covered.update(i, loose[i] | entrances, unfixed[i]);
        for (long bits = entrances == 0 ? 0 : entrances & ~loose[i] & ~covered.after(i);
            bits != 0;
            bits &= bits - 1) {
          ready.add(view.gridIndex(Bits.firstIndex(i, bits)));
        }
      }
      covered.finish(band);
      toPlan.add(band - 1);
      toPlan.add(band);
    }
  }

  /** Finds what moves, from the floor. */
  private void plan() {
    busy.clear();
    for (; !toPlan.isEmpty(); work++) {
      int band = toPlan.take(down.reversed());
      long movers = 0;
      for (int i = band * stride; i < (band + 1) * stride; i++) {
        long falling = falling(i);
        long resting = loose[i] & ~falling;
        long first = maySlide(i, resting, firstSide);
        long second = maySlide(i, resting & ~first, -firstSide);
        movers |= falling | chooseLowest(i, resting, first, second);
      }
      overEmpty.finish(band);
      overSlider.finish(band);
      if (movers != 0) {
        busy.add(band);
      }
    }
  }

  /** The first rule: a cell with an empty place below it in its segment falls. */
  private long falling(int word) {
    return loose[word] & overEmpty.update(word, ~loose[word] & ~holes[word], unfixed[word]);
  }

  /** The second rule: a cell at rest may slide into a gap one step down and one to the side. */
  private long maySlide(int word, long resting, int side) {
    int below = word + stride;
    long overGaps = down.layout().fromBelow(gaps[word], gaps[below]);
    // Only a row of several words has cells whose neighbours are in other words.
    long next = stride > 1 ? gaps[below + side] : 0;
    long cells =
        resting & (side < 0 ? Layout.fromLeft(overGaps, next) : Layout.fromRight(overGaps, next));
    for (long bits = user.testsSlides() ? cells : 0; bits != 0; bits &= bits - 1) {
      int index = Bits.firstIndex(word, bits);
      if (!user.allows(
          moving.codeAt(index), moving.codeAt(index + down.step()), moving.codeAt(index + side))) {
        cells ^= Long.lowestOneBit(bits);
      }
    }
    return cells;
  }

  /**
   * The third rule: in each segment, only the lowest cell that may slide does so. Returns those.
   */
  private long chooseLowest(int word, long resting, long first, long second) {
    overSlider.update(word, first | second, resting | holes[word]);
    long lowest = (first | second) & ~overSlider.after(word);
    toFirst[word] = first & lowest;
    toSecond[word] = second & lowest;

    return lowest;
  }

  private void move(int band, int tick) {
    staleGaps.add(band);
    staleGaps.add(band + 1);
    for (int i = band * stride; i < (band + 1) * stride; i++) {
      long first = toFirst[i];
      // The cell two lanes away may want the same gap as its first choice, and then it wins.
      long second = toSecond[i] & ~Bits.window(toFirst, (i << 6) - 2 * firstSide);
      long falling = loose[i] & overEmpty.get(i);
      if ((falling | first | second) != 0) {
        moving.move(
            tick, i, falling, firstSide < 0 ? first : second, firstSide < 0 ? second : first);
      }
    }
  }

  private void spawn(int tick) {
    ready.sort();
    for (int k = 0; k < ready.size(); k++) {
      int spawner = ready.get(k);
      moving.add(tick, spawner, user.spawn(grid.row(spawner), grid.column(spawner)));
    }
  }
}
