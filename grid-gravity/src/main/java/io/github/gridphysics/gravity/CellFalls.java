package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Planes;

/** Chooses the kernel for a fall under {@link CellGravity}. */
final class CellFalls {
  private CellFalls() {}

  static <T> Fall<T> settle(Scene<T> scene) {
    if (scene.emptyCode() == Planes.ABSENT || scene.grid().palette().size() == 1) {
      return scene.still();
    }
    boolean twoValues = scene.grid().palette().size() == 2 && !scene.hasFixed();
    boolean small = SmallBoard.fits(scene.grid());
    if (scene.hasHoles() || !small && !twoValues) {
      return Strip.run(scene, Compaction::settle);
    }
    if (!small) {
      return Restacking.settle(scene);
    }
    if (scene.direction().rowStep() == 0) {
      return SmallRows.settle(scene);
    }
    return twoValues ? SmallColumns.restack(scene) : SmallColumns.settle(scene);
  }

  static <T> Fall<T> step(Scene<T> scene) {
    return scene.emptyCode() == Planes.ABSENT ? scene.still() : Strip.run(scene, CellFalls::tick);
  }

  /** Lifts the cells that have a free place somewhere below, and sets each down past any holes. */
  private static Strip.Motion tick(Strip strip) {
    long[] moving = new long[strip.loose().length];
    for (int row = moving.length - 2; row >= 0; row--) {
      long free = ~strip.loose()[row + 1] & ~strip.holes()[row + 1];
      moving[row] = (moving[row + 1] | free) & ~strip.fixed()[row + 1];
    }
    return cargo -> {
      long falling = 0;
      for (int row = 0; row < cargo.length; row++) {
        long lifted = cargo[row] & moving[row];
        cargo[row] ^= lifted ^ falling & ~strip.holes()[row];
        falling = falling & strip.holes()[row] | lifted;
      }
    };
  }
}
