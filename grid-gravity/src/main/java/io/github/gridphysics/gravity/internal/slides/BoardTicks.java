package io.github.gridphysics.gravity.internal.slides;

import static io.github.gridphysics.core.Direction.DOWN;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Lanes;
import io.github.gridphysics.core.internal.storage.GridBuffer;
import io.github.gridphysics.gravity.internal.Board;
import io.github.gridphysics.gravity.internal.Outcome;
import io.github.gridphysics.gravity.internal.Spawners;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Plays ticks on a game board: one of a few words, whose cells fall down. A whole tick there costs
 * less than any bookkeeping that could spare part of it, so each phase is one pass, with its carry
 * in a register.
 */
public final class BoardTicks<T> {
  private static final int MOST_WORDS = 8;

  /** Stands for no holes or no spawners. */
  private static final long[] NONE = new long[MOST_WORDS];

  private final Board<T> board;
  private final Lanes down;
  private final int pitch;

  /**
   * What a slide to the side that comes first adds to the column: -1 or 1; or 0 if nothing slides.
   */
  private final int firstSide;

  private final long[] unfixed;
  private final long[] holes;
  private final long[] spawners;
  private final long[] loose;

  private final long[] gaps;

  /** For each word, what happens in this tick, as a {@link BoardFilm} has it. */
  private final long[] frames;

  private boolean anyGap;
  private boolean anySlide;
  private boolean full;

  BoardTicks(Board<T> board, int firstSide, long @Nullable [] spawners) {
    this.board = board;
    this.firstSide = firstSide;
    this.spawners = spawners == null ? NONE : spawners;
    down = board.lanes();
    pitch = down.step();
    unfixed = board.unfixed();
    long[] named = board.holes();
    holes = named == null ? NONE : named;
    loose = board.loose();
    gaps = new long[loose.length];
    frames = new long[BoardFilm.FRAME * loose.length];
    if (firstSide != 0) {
      survey(/* spawns= */ false);
    }
  }

  /** Returns whether this kernel serves a board. It asks no test about slides. */
  public static boolean suits(Board<?> board) {
    return board.lanes().toward() == DOWN
        && board.shape().pitch() >= Byte.SIZE
        && board.shape().pitch() < Long.SIZE
        && board.shape().words() <= MOST_WORDS;
  }

  /**
   * Settles, or with spawners refills. {@code firstSide} is -1 for the left, 1 for the right, or 0
   * for no slides.
   */
  public static <T> Outcome<T> play(Board<T> board, int firstSide, @Nullable Spawners<T> spawners) {
    if (board.emptyCode() == Planes.ABSENT) {
      return board.still();
    }
    long[] entrances = spawners == null ? null : spawners.cells();
    BoardTicks<T> ticks = new BoardTicks<>(board, firstSide, entrances);
    GridBuffer<T> buffer =
        new GridBuffer<>(board.shape(), board.palette(), Planes.copy(board.planes()));
    boolean changed = false;
    boolean spawned = false;
    for (boolean goesOn = true; goesOn; ) {
      goesOn = ticks.move(buffer.planes());
      if (ticks.survey(/* spawns= */ true) && spawners != null) {
        ticks.spawn(spawners, buffer);
        goesOn = true;
        spawned = true;
      }
      changed |= goesOn;
      goesOn &= !ticks.full;
    }
    return changed
        ? new Outcome<>(
            buffer.palette(),
            buffer.planes(),
            /* sameValues= */ !spawned,
            new BoardFilm(board, firstSide, entrances))
        : board.still();
  }

  /** Plays on the loose cells alone, and returns the frames of all the ticks, one after another. */
  long[] record() {
    long[] film = new long[4 * frames.length];
    int end = 0;
    while (!full) {
      boolean moved = move(Planes.NONE);
      if (!survey(/* spawns= */ true) && !moved) {
        break;
      }
      film = end < film.length ? film : Arrays.copyOf(film, 2 * end);
      System.arraycopy(frames, 0, film, end, frames.length);
      end += frames.length;
    }
    return Arrays.copyOf(film, end);
  }

  /** Plans a tick and moves the cells, and returns whether any did move. */
  private boolean move(long[][] planes) {
    if (!plan()) {
      return false;
    }
    for (int p = 0; p < planes.length; p++) {
      carry(planes[p], board.blank(p));
    }
    carry(loose, 0);
    return true;
  }

  /** Applies the three rules, from the floor. */
  private boolean plan() {
    Lanes up = down.reversed();
    long overEmpty = 0;
    long moving = 0;
    for (int i = loose.length - 1; i >= 0; i--) {
      overEmpty = up.spreadByEight(~(loose[i] | holes[i]) | up.carryFrom(overEmpty), unfixed[i]);
      frames[BoardFilm.FRAME * i + BoardFilm.FALLING] = loose[i] & overEmpty;
      moving |= loose[i] & overEmpty;
    }
    if (anyGap || anySlide) {
      planSlides(up);
    }
    return moving != 0 || anySlide;
  }

  private void planSlides(Lanes up) {
    long overSlider = 0;
    long gapsBelow = 0;
    long sliding = 0;
    for (int i = loose.length - 1; i >= 0; i--) {
      long resting = loose[i] & ~frames[BoardFilm.FRAME * i + BoardFilm.FALLING];
      long overGaps = (gaps[i] >>> pitch) | (gapsBelow << -pitch);
      long first = resting & Long.rotateRight(overGaps, firstSide);
      long second = resting & ~first & Long.rotateLeft(overGaps, firstSide);
      long fromBelow = up.carryFrom(overSlider);
      overSlider = up.spreadByEight(first | second | fromBelow, resting | holes[i]);
      long lowest = ~(fromBelow | up.shiftInWord(overSlider));
      first &= lowest;
      // The cell two lanes away has the first claim on the gap between.
      second &= lowest & ~Long.rotateLeft(first, 2 * firstSide);
      frames[BoardFilm.FRAME * i + BoardFilm.LEFT] = firstSide < 0 ? first : second;
      frames[BoardFilm.FRAME * i + BoardFilm.RIGHT] = firstSide < 0 ? second : first;
      sliding |= first | second;
      gapsBelow = gaps[i];
    }
    anySlide = sliding != 0;
  }

  /**
   * Moves one plane's differences from the empty value, from the top. Those in holes go on until
   * they land.
   */
  private void carry(long[] plane, long blank) {
    long above = 0;
    for (int i = 0; i < plane.length; i++) {
      long cargo = plane[i] ^ blank;
      long leaving = cargo & frames[BoardFilm.FRAME * i + BoardFilm.FALLING];
      long dropping = leaving;
      if (anySlide) {
        long left = cargo & frames[BoardFilm.FRAME * i + BoardFilm.LEFT];
        long right = cargo & frames[BoardFilm.FRAME * i + BoardFilm.RIGHT];
        leaving |= left | right;
        dropping |= (left >>> 1) | (right << 1);
      }
      long landing = (dropping << pitch) | (above >>> -pitch);
      if (holes != NONE) {
        long passing = down.spreadByEight(landing, holes[i]);
        landing = (landing | (passing << pitch)) & ~holes[i];
        dropping |= passing;
      }
      plane[i] ^= leaving ^ landing;
      above = dropping;
    }
  }

  /**
   * Finds the gaps, from the top, and makes each ready spawner loose. Returns whether there is one.
   */
  @CanIgnoreReturnValue
  private boolean survey(boolean spawns) {
    long able = spawns ? -1L : 0;
    long shade = 0;
    long allGaps = 0;
    long allReady = 0;
    long allEmpty = 0;
    for (int i = 0; i < loose.length; i++) {
      long entrances = spawners[i];
      long fromAbove = down.carryFrom(shade);
      shade = down.spreadByEight(loose[i] | entrances | fromAbove, unfixed[i]);
      long ready = entrances & able & ~(loose[i] | fromAbove | down.shiftInWord(shade));
      loose[i] |= ready;
      long empty = unfixed[i] & ~(holes[i] | loose[i]);
      gaps[i] = empty & ~shade;
      frames[BoardFilm.FRAME * i + BoardFilm.SPAWNED] = ready;
      allGaps |= gaps[i];
      allReady |= ready;
      allEmpty |= empty;
    }
    anyGap = allGaps != 0 && firstSide != 0;
    full = allEmpty == 0;
    return allReady != 0;
  }

  private void spawn(Spawners<T> source, GridBuffer<T> buffer) {
    Shape shape = board.shape();
    for (int i = 0; i < loose.length; i++) {
      for (long bits = frames[BoardFilm.FRAME * i + BoardFilm.SPAWNED];
          bits != 0;
          bits &= bits - 1) {
        int index = Bits.firstIndex(i, bits);
        buffer.set(index, source.next(shape.row(index), shape.column(index)));
      }
    }
  }
}
