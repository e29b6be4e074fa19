package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;
import static io.github.gridphysics.core.CellPredicate.is;

import com.google.common.collect.ImmutableList;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An immutable rule for taking cells out of a grid, which leaves the empty value in their place.
 *
 * <p>Each step is judged on the grid as it stands before that step, so there is no chain reaction
 * within one. Empty cells are never requested.
 *
 * <pre>{@code
 * BAB      B.B
 * BAB  ->  BAB   (one forklift step for A)
 * BBB      BBB
 * }</pre>
 *
 * <p>A step costs a few passes at most. With the default access, {@code crane()} or {@code
 * forklift()}, and cells named by {@code is(value)}, a whole {@link #removeUntilStable} or {@link
 * #removeInOrder} costs a few passes plus the number of steps. Past 16 steps of the forklift, such
 * a call takes 8 bytes a cell while it works.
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

  /** Returns the remover whose access is {@code FloodFill.through(is(empty))}. */
  public static <T> Remover<T> withEmpty(T empty) {
    return new Remover<>(checkNotNull(empty, "empty is null"), FloodFill.through(is(empty)));
  }

  /** Returns this remover with another way in. Its predicates are judged at every step. */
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
   * Repeats {@link #remove} until it takes nothing. There is a step for each wave that took some.
   */
  public Removal<T> removeUntilStable(
      Grid<T> grid, CellPredicate<T> requested, RemovalPolicy policy) {
    RemovalRun<T> run = start(grid);
    run.serveUntilStable(request(requested, policy));
    return logged("removeUntilStable", new Removal<>(run));
  }

  /** Serves the requests in turn. There is a step for each, even if it takes nothing. */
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

  private Removal<T> logged(String verb, Removal<T> removal) {
    Log.LOGGER.debug("{} by {} gave {}", verb, this, removal);
    return removal;
  }

  @Override
  public String toString() {
    return "Remover{empty=" + empty + ", access=" + access + "}";
  }

  /** Holds the logger, so that the verbs that do not log never load it. */
  private static final class Log {
    static final Logger LOGGER = LoggerFactory.getLogger(Remover.class);
  }
}
