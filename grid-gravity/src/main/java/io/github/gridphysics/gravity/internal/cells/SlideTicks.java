package io.github.gridphysics.gravity.internal.cells;

import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.IntList;
import io.github.gridphysics.core.internal.bits.Lanes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.gravity.internal.Board;
import org.jspecify.annotations.Nullable;

/**
 * Plays the ticks of slide gravity on a board whose lanes run down.
 *
 * <p>A tick is judged by three scans of the lanes. One runs down, and finds the shade of the loose
 * cells and spawners, outside which an empty place is a gap. Two run up, and find what is not at
 * rest, and what has a cell that may slide below it. All three are kept from tick to tick. A scan
 * is taken up again only at the bands that changed, and goes on only while its own result changes,
 * so a tick costs in proportion to the rows in which something happens.
 */
final class SlideTicks {
  private final Shape shape;
  private final Lanes down;
  private final Lanes up;
  private final int stride;
  private final int bands;
  private final int firstSide;
  private final long[] open;
  private final long[] holes;
  private final long @Nullable [] spawners;
  private final @Nullable SlideGate gate;
  private final SlideCargo cargo;

  private final long[] shade;

  /** Has a band with no gaps under the floor, in place of bounds checks. */
  private final long[] gaps;

  private final long[] unsupported;
  private final long[] overSlider;

  /** The lowest cells that may slide, by the side that they try. */
  private final long[] toFirst;

  private final long[] toSecond;

  /** The bands whose shade was looked at in this tick, from the top. */
  private final IntList surveyed = new IntList();

  /** The bands in which something moves in this tick, from the floor. */
  private final IntList busy = new IntList();

  /** {@code firstSide} is -1 or 1: what a slide to the side that comes first adds to the lane. */
  SlideTicks(
      SlideCargo cargo, int firstSide, long @Nullable [] spawners, @Nullable SlideGate gate) {
    Board<?> board = cargo.board();
    this.cargo = cargo;
    this.firstSide = firstSide;
    this.spawners = spawners;
    this.gate = gate;
    shape = board.shape();
    down = board.lanes();
    up = down.reversed();
    stride = shape.stride();
    bands = shape.words() / stride;
    open = board.open();
    holes = cargo.holes();
    shade = shape.newPlane();
    gaps = new long[shape.words() + stride + 1];
    unsupported = shape.newPlane();
    overSlider = shape.newPlane();
    toFirst = shape.newPlane();
    toSecond = shape.newPlane();
  }

  /**
   * Plays until a tick changes nothing, or for {@code maxTicks}. {@code feed} fills the spawners
   * that are ready.
   */
  void play(int maxTicks, Feed feed) {
    IntList everything = new IntList(bands + 1);
    for (int band = 0; band < bands; band++) {
      everything.add(band);
    }
    survey(everything);
    for (int tick = 1; ; tick++) {
      plan();
      for (int k = 0; k < busy.size(); k++) {
        move(busy.get(k), tick);
      }
      if (tick == maxTicks) {
        return;
      }
      survey(tick == 1 && spawners != null ? everything : cargo.changedBands());
      cargo.forgetChanges();
      if (!spawn(tick, feed) && busy.isEmpty()) {
        return;
      }
    }
  }

  /** Brings the shade and the gaps up to date, from some bands in rising order. */
  private void survey(IntList changed) {
    surveyed.clear();
    int band = -1;
    for (int k = 0; k < changed.size(); k++) {
      boolean goesOn = changed.get(k) > band;
      band = Math.max(band, changed.get(k) - 1);
      while (goesOn && band + 1 < bands) {
        band++;
        surveyed.add(band);
        goesOn = surveyBand(band);
      }
    }
  }

  private boolean surveyBand(int band) {
    long[] loose = cargo.loose();
    long changes = 0;
    for (int i = band * stride; i < (band + 1) * stride; i++) {
      long casting = loose[i] | (spawners == null ? 0 : spawners[i]) | down.carry(shade, i);
      long shaded = down.spreadInWord(casting, open[i]);
      changes |= shaded ^ shade[i];
      shade[i] = shaded;
      gaps[i] = open[i] & ~holes[i] & ~shaded;
    }
    return changes != 0;
  }

  /** Finds what moves. A change in one band bears on the slides of the band above. */
  private void plan() {
    busy.clear();
    int band = bands;
    for (int k = surveyed.size() - 1; k >= 0; k--) {
      int changed = surveyed.get(k);
      band = Math.min(band, changed + 1);
      boolean goesOn = false;
      while (band > 0 && (goesOn || band >= changed)) {
        goesOn = planBand(--band);
      }
    }
  }

  private boolean planBand(int band) {
    long[] loose = cargo.loose();
    long changes = 0;
    long moving = 0;
    for (int i = band * stride; i < (band + 1) * stride; i++) {
      long overFree = up.spreadInWord((~loose[i] & ~holes[i]) | up.carry(unsupported, i), open[i]);
      long resting = loose[i] & ~overFree;
      int below = i + stride;
      long overGaps = shape.fromBelow(gaps[i], gaps[below]);
      // Only a row of several words has cells whose neighbours are in other words.
      long left = resting & Shape.fromLeft(overGaps, stride > 1 ? gaps[below - 1] : 0);
      long right = resting & Shape.fromRight(overGaps, stride > 1 ? gaps[below + 1] : 0);
      long first = allowed(i, firstSide < 0 ? left : right, firstSide);
      long second = allowed(i, (firstSide < 0 ? right : left) & ~first, -firstSide);
      long fromBelow = up.carry(overSlider, i);
      long over = up.spreadInWord(first | second | fromBelow, resting | holes[i]);
      long lowest = ~(fromBelow | up.shiftInWord(over));
      changes |= (overFree ^ unsupported[i]) | (over ^ overSlider[i]);
      unsupported[i] = overFree;
      overSlider[i] = over;
      toFirst[i] = first & lowest;
      toSecond[i] = second & lowest;
      moving |= (loose[i] & overFree) | toFirst[i] | toSecond[i];
      if (gate != null) {
        gate.noteChosen(cargo.planes(), i, toFirst[i], firstSide);
        gate.noteChosen(cargo.planes(), i, toSecond[i], -firstSide);
      }
    }
    if (moving != 0) {
      busy.add(band);
    }
    return changes != 0;
  }

  /** Returns those of some cells of a word that the gate lets slide to one side. */
  private long allowed(int word, long cells, int side) {
    return gate == null ? cells : gate.filter(cargo.planes(), word, cells, side);
  }

  private void move(int band, int tick) {
    cargo.touch(band + 1);
    cargo.touch(band);
    for (int i = band * stride; i < (band + 1) * stride; i++) {
      long first = toFirst[i];
      long second = toSecond[i];
      // The cell two lanes away has the first claim on the gap between. It is in this band, if on
      // the grid.
      second &= ~Bits.window(toFirst, (i << 6) - 2 * firstSide);
      long falling = cargo.loose()[i] & unsupported[i];
      if ((falling | first | second) != 0) {
        cargo.move(
            tick, i, falling, firstSide < 0 ? first : second, firstSide < 0 ? second : first);
      }
    }
  }

  /** Feeds the empty spawners that have nothing above them, and returns whether there were any. */
  private boolean spawn(int tick, Feed feed) {
    if (spawners == null) {
      return false;
    }
    IntList ready = new IntList();
    for (int k = 0; k < surveyed.size(); k++) {
      for (int i = surveyed.get(k) * stride; i < (surveyed.get(k) + 1) * stride; i++) {
        long covered = down.carry(shade, i) | down.shiftInWord(shade[i]);
        for (long bits = spawners[i] & ~cargo.loose()[i] & ~covered; bits != 0; bits &= bits - 1) {
          ready.add(Bits.firstIndex(i, bits));
        }
      }
    }
    feed.fill(tick, ready);
    return !ready.isEmpty();
  }

  /** Supplies new cells. */
  @FunctionalInterface
  interface Feed {
    /** Adds a cell to the cargo at each of some spawners, at the end of a tick. */
    void fill(int tick, IntList spawners);
  }
}
