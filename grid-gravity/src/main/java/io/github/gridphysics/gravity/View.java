package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Orientation;
import io.github.gridphysics.core.internal.Planes;
import io.github.gridphysics.core.internal.Shape;
import org.jspecify.annotations.Nullable;

/**
 * The planes of a {@link Scene} in one orientation: all that a kernel sees. None may be written.
 */
final class View {
  private final Orientation orientation;
  private final long[][] planes;
  private final int emptyCode;
  private final int wallCode;
  private long @Nullable [] fixed;
  private final long @Nullable [] holes;

  View(
      Orientation orientation,
      long[][] planes,
      int emptyCode,
      int wallCode,
      long @Nullable [] fixed,
      long @Nullable [] holes) {
    this.orientation = orientation;
    this.planes = planes;
    this.emptyCode = emptyCode;
    this.wallCode = wallCode;
    this.fixed = fixed;
    this.holes = holes;
  }

  Orientation orientation() {
    return orientation;
  }

  Shape shape() {
    return orientation.shape();
  }

  long[][] planes() {
    return planes;
  }

  int emptyCode() {
    return emptyCode;
  }

  /** Returns the word that plane {@code p} has where all cells are empty. */
  long emptyWord(int p) {
    return Bits.broadcast(emptyCode, p);
  }

  /** Returns the fixed cells, or null if there are none. */
  long @Nullable [] fixed() {
    if (fixed == null && wallCode != Planes.ABSENT) {
      fixed = Planes.select(shape(), planes, wallCode);
    }
    return fixed;
  }

  /**
   * Returns the code of the fixed cells if they are named by value, or {@link Planes#ABSENT}. A
   * kernel that has the codes at hand can use it, and spare the pass of {@link #fixed}.
   */
  int wallCode() {
    return wallCode;
  }

  /** Returns the holes that are not fixed, or null if the rule names none. */
  long @Nullable [] holes() {
    return holes;
  }

  /** Returns the cells that are not empty, in a new plane. */
  long[] occupied() {
    return Planes.selectOthers(shape(), planes, emptyCode);
  }

  /** Returns the cells that are not empty, fixed or holes, in a new plane. */
  long[] loose() {
    long[] loose = occupied();
    long[] stuck = fixed();
    if (stuck != null) {
      Bits.remove(loose, stuck);
    }
    if (holes != null) {
      Bits.remove(loose, holes);
    }
    return loose;
  }
}
