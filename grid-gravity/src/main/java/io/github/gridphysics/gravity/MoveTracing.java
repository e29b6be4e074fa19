package io.github.gridphysics.gravity;

import io.github.gridphysics.core.internal.Bits;
import io.github.gridphysics.core.internal.Orientation;
import io.github.gridphysics.core.internal.PackedGrid;
import io.github.gridphysics.core.internal.Shape;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Recovers the moves of a fall from the grids before and after it, so that no kernel records them.
 *
 * <p>Holes apart, nothing in a lane passes anything else. So the n-th occupied cell from the floor
 * before the fall is the n-th after it. A gravity that breaks this must supply its own moves.
 */
final class MoveTracing {
  private MoveTracing() {}

  /** Reports the moves in the order of {@link Fall#moves}, in one pass. */
  static <T> void trace(Scene<T> scene, PackedGrid<T> after, Consumer<Move> moves) {
    Orientation orientation = new Orientation(after.shape(), scene.direction());
    Shape shape = orientation.shape();
    long[] sources = orientation.turn(scene.occupiedOutsideHoles(scene.grid()));
    long[] targets = orientation.turn(scene.occupiedOutsideHoles(after));
    int[] lastTarget = new int[shape.columns()];
    Arrays.fill(lastTarget, shape.rows());
    Bits.forEachUpward(
        shape,
        sources,
        (row, lane) -> {
          int target = lastTarget[lane] - 1;
          while (!Bits.get(shape, targets, target, lane)) {
            target--;
          }
          lastTarget[lane] = target;
          if (target != row) {
            moves.accept(
                new Move(
                    orientation.cell(row, lane), orientation.cell(target, lane), target - row));
          }
        });
  }
}
