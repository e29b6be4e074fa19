package io.github.gridphysics.examples.problems;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.not;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Grid;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Forklift and Crane, problem 388353 of Programmers.
 *
 * <p>A warehouse is packed with containers, each marked with a letter. A request such as {@code A}
 * sends the forklift, which takes every A that at that moment touches the outside, or empty space
 * that leads there. A request such as {@code AA} sends the crane, which takes every A. How many
 * containers are left after all the requests?
 *
 * <pre>{@code
 * BAB         B.B          B.B
 * BAB  -A->   BAB  -AA->   B.B
 * BBB         BBB          BBB
 * }</pre>
 */
public final class ForkliftAndCrane {
  private static final char EMPTY = '.';
  private static final Remover<Character> REMOVER = Remover.withEmpty(EMPTY);
  private static final Pattern REQUEST = Pattern.compile("([A-Z])\\1?");

  private ForkliftAndCrane() {}

  /** Returns how many containers are left. This is the method that the contest asks for. */
  public static int solution(String[] storage, String[] requests) {
    return containersLeft(
        solve(Grid.of(storage), Arrays.stream(requests).map(ForkliftAndCrane::request).toList()));
  }

  /** Serves the requests, one step each. */
  public static Removal<Character> solve(
      Grid<Character> storage, List<Request<Character>> requests) {
    return REMOVER.removeInOrder(storage, requests);
  }

  /** Returns the answer to the problem. */
  public static int containersLeft(Removal<Character> removal) {
    return removal.grid().count(not(is(EMPTY)));
  }

  /**
   * Returns the request that a text such as {@code A} or {@code AA} stands for.
   *
   * @throws IllegalArgumentException if it is not a capital letter, once or twice
   */
  public static Request<Character> request(String text) {
    checkArgument(
        REQUEST.matcher(text).matches(),
        "request is \"%s\", but must be a letter A to Z, once or twice",
        text);
    return Request.of(is(text.charAt(0)), text.length() == 1 ? forklift() : crane());
  }
}
