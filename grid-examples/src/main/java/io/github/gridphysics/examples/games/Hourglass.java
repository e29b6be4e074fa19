package io.github.gridphysics.examples.games;

import static io.github.gridphysics.core.CellPredicate.is;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.SlideGravity;

/**
 * An hourglass: sand ({@code o}) slides in glass ({@code #}), and a grain's path says when it comes
 * to rest.
 */
public final class Hourglass {
  /** The test keeps grains from slipping between two panes that touch only at a corner. */
  private static final SlideGravity<Character> SAND =
      SlideGravity.withEmpty('.')
          .fixed(is('#'))
          .slidesIf((value, below, beside) -> below != '#' || beside != '#');

  private static final SlideGravity<Character> RIGHT_FIRST = SAND.mirrored(true);

  private Hourglass() {}

  /** Returns a glass with {@code height} rows on each side of its neck, and its upper bulb full. */
  public static Grid<Character> full(int height) {
    return Grid.generate(
        2 * height + 1,
        2 * height + 1,
        (row, column) ->
            Math.abs(column - height) > Math.abs(row - height) ? '#' : row < height ? 'o' : '.');
  }

  /**
   * Plays one frame. Grains try the left first in even frames and the right in odd ones, so that
   * the heap does not lean.
   */
  public static Grid<Character> tick(Grid<Character> glass, int frame) {
    return (frame % 2 == 0 ? SAND : RIGHT_FIRST).step(glass).grid();
  }

  /** Lets all the sand run, with the left always first. */
  public static Fall<Character> run(Grid<Character> glass) {
    return SAND.settle(glass);
  }

  /** Returns how many ticks a run takes. */
  public static int duration(Fall<Character> run) {
    return run.moves().stream().mapToInt(move -> move.path().size() - 1).max().orElse(0);
  }

  /** Lets a small glass run. */
  public static void main(String[] args) {
    Fall<Character> run = run(full(3));
    System.out.println(
        "Before:\n" + full(3) + "\n\nAfter " + duration(run) + " ticks:\n" + run.grid());
  }
}
