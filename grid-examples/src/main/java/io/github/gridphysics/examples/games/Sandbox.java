package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.gravity.CellGravity;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.Gravity;
import io.github.gridphysics.gravity.LineGravity;
import io.github.gridphysics.gravity.RigidGravity;
import io.github.gridphysics.gravity.SlideGravity;

/**
 * One scene under each kind of gravity: walls ({@code #}), sand ({@code o}), boxes ({@code B}) and
 * a meteor ({@code X}).
 */
public enum Sandbox {
  /** Boxes that touch hold together, and so does a meteor. */
  BODIES,
  /** Sand also slides, and forms heaps. */
  SLIDES,
  /** Every cell falls straight, on its own. */
  CELLS,
  /** Whole rows fall through wholly empty ones, walls and all. */
  LINES;

  /** Plays one tick. */
  public Fall<Character> step(Grid<Character> scene, Direction down) {
    Grouping<Character> solids =
        Grouping.linked((value, toward, next) -> value != 'o' && value.equals(next));
    Gravity<Character> gravity =
        switch (this) {
          case BODIES -> RigidGravity.withEmpty('.').fixed(is('#')).bodies(solids);
          case SLIDES ->
              SlideGravity.withEmpty('.')
                  .fixed(is('#'))
                  .slidesIf((value, below, beside) -> value == 'o');
          case CELLS -> CellGravity.withEmpty('.').fixed(is('#'));
          case LINES -> LineGravity.withEmpty('.');
        };
    return gravity.toward(down).step(scene);
  }
}
