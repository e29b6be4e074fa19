package io.github.gridphysics.gravity;

import static io.github.gridphysics.core.Direction.DOWN;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.Planes;

/** Chooses the kernel for a fall under {@link CellGravity}. */
final class CellFalls {
  private CellFalls() {}

  static <T> Fall<T> settle(Scene<T> scene) {
    if (scene.emptyCode() == Planes.ABSENT) {
      return scene.still();
    }
    if (scene.grid().palette().size() == 2 && !scene.hasFixed() && !scene.hasHoles()) {
      return Restacking.settle(scene);
    }
    Direction direction = scene.direction();
    if (direction.columnStep() != 0 && scene.grid().shape().stride() == 1 && !scene.hasHoles()) {
      return Strip.run(
          scene, scene.upright(), direction, strip -> RowCompaction.settle(strip, direction));
    }
    return Strip.run(scene, scene.pointingDown(), DOWN, ColumnCompaction::settle);
  }

  static <T> Fall<T> step(Scene<T> scene) {
    return scene.emptyCode() == Planes.ABSENT
        ? scene.still()
        : Strip.run(scene, scene.pointingDown(), DOWN, CellFalls::tick);
  }

  /** Lifts the cells that have a free place somewhere below, and sets each down past any holes. */
  private static void tick(Strip strip) {
    long[] cargo = strip.cargo;
    long[] lifted = new long[cargo.length];
    long slack = 0;
    for (int row = cargo.length - 1; row >= 0; row--) {
      lifted[row] = cargo[row] & slack * strip.copies;
      slack = (slack | ~strip.loose[row] & ~strip.holesIn(row)) & ~strip.fixed[row] & strip.lanes;
    }
    long falling = 0;
    for (int row = 0; row < cargo.length; row++) {
      long holes = strip.holesIn(row) * strip.copies;
      cargo[row] ^= lifted[row] ^ falling & ~holes;
      falling = falling & holes | lifted[row];
    }
  }
}
