package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.CellPredicate.is;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An immutable rule for taking cells out of a grid, as a forklift or a crane takes loads out of a
 * warehouse. It leaves the empty value in their place.
 *
 * <pre>{@code
 * BAB      B.B
 * BAB  ->  BAB   (one forklift step for A)
 * BBB      BBB
 * }</pre>
 *
 * <p>Each step decides on the grid as it was before that step, so there is no chain reaction within
 * a step. Empty cells are never requested.
 *
 * <h2>Cost</h2>
 *
 * <p>A step costs a few passes at most. A whole {@link #removeUntilStable} or {@link
 * #removeInOrder} costs only a few passes plus the number of steps, if all of these hold:
 *
 * <ul>
 *   <li>The access is the default.
 *   <li>Each policy is {@code crane()} or {@code forklift()}.
 *   <li>Each request is {@code is(value)}.
 * </ul>
 *
 * <p>With more than 16 forklift steps, such a call takes 8 bytes a cell while it runs.
 *
 * @param <T> the type of the values in the grid
 */
public final class Remover<T> {

  private final T empty;
  private final FloodFill<T> access;

  private Remover(T empty, FloodFill<T> access) {
    this.empty = empty;
    this.access = access;
  }

  /**
   * Returns a remover that drives through empty cells, and comes in from all four sides. That is,
   * its access is {@code FloodFill.through(is(empty))}.
   */
  public static <T> Remover<T> withEmpty(T empty) {
    return new Remover<>(checkNotNull(empty, "empty is null"), FloodFill.through(is(empty)));
  }

  /**
   * Returns this remover with another fill for the way in. The fill's predicates are evaluated
   * again at every step.
   */
  public Remover<T> access(FloodFill<T> fill) {
    return new Remover<>(empty, checkNotNull(fill, "fill is null"));
  }

  /** Takes the requested cells that the policy allows, in one step. */
  public Removal<T> remove(Grid<T> grid, CellPredicate<T> requested, RemovalPolicy policy) {
    RemovalRun<T> run = start(grid);
    run.serveInOrder(ImmutableList.of(request(requested, policy)));
    return new Removal<>(run);
  }

  /**
   * Repeats {@link #remove} until it takes nothing. The result has one step for each time that
   * something was taken.
   */
  public Removal<T> removeUntilStable(
      Grid<T> grid, CellPredicate<T> requested, RemovalPolicy policy) {
    RemovalRun<T> run = start(grid);
    run.serveUntilStable(request(requested, policy));
    return logged("removeUntilStable", new Removal<>(run));
  }

  /**
   * Serves the requests in order. The result has one step for each request, even if it took
   * nothing.
   */
  public Removal<T> removeInOrder(Grid<T> grid, Iterable<Request<T>> requests) {
    ImmutableList.Builder<Request<T>> copy = ImmutableList.builder();
    for (Request<T> request : checkNotNull(requests, "requests is null")) {
      copy.add(checkNotNull(request, "one of the requests is null"));
    }
    RemovalRun<T> run = start(grid);
    run.serveInOrder(copy.build());
    return logged("removeInOrder", new Removal<>(run));
  }

  private static <T> Request<T> request(CellPredicate<T> requested, RemovalPolicy policy) {
    return Request.of(checkNotNull(requested, "requested is null"), policy);
  }

  private RemovalRun<T> start(Grid<T> grid) {
    return new RemovalRun<>(grid, empty, access);
  }

  private Removal<T> logged(String method, Removal<T> removal) {
    Log.LOGGER.debug("{} by {} gave {}", method, this, removal);
    return removal;
  }

  @Override
  public String toString() {
    return "Remover{empty=" + empty + ", access=" + access + "}";
  }

  /** Holds the logger, so that the methods that do not log never load it. */
  private static final class Log {
    static final Logger LOGGER = LoggerFactory.getLogger(Remover.class);
  }
}
