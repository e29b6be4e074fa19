package io.github.gridphysics.examples.problems;

import static io.github.gridphysics.core.CellPredicate.is;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.gravity.Fall;
import io.github.gridphysics.gravity.RigidGravity;

/**
 * Meteor, problem 10703 of the Baekjoon Online Judge.
 *
 * <p>A photograph shows a meteor ({@code X}) in the air ({@code .}) over the ground ({@code #}).
 * The meteor comes straight down in one piece, until some part of it is stopped. What does a
 * photograph show then?
 *
 * <pre>{@code
 * XXX      ...
 * ..X  ->  XXX
 * #..      #.X
 * ###      ###
 * }</pre>
 *
 * <p>This needs none of the contest's guarantees. The meteor may rest already, be in several
 * pieces, lie under some ground or be missing, and where a column has no ground the bottom edge
 * stops it.
 */
public final class Meteor {
  private static final RigidGravity<Character> GRAVITY = RigidGravity.withEmpty('.');

  private Meteor() {}

  /** Lets the meteor land. The answer is the grid after the fall. */
  public static Fall<Character> solve(Grid<Character> photo) {
    return GRAVITY.drop(photo, photo.select(is('X')));
  }
}
