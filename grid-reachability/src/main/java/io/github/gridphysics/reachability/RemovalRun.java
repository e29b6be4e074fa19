package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Planes;
import io.github.gridphysics.core.internal.bits.Recoding;
import io.github.gridphysics.core.internal.predicates.ValuePredicate;
import io.github.gridphysics.core.internal.storage.PackedGrid;
import io.github.gridphysics.core.internal.storage.PackedRegion;
import io.github.gridphysics.core.internal.storage.PaletteBuilder;
import io.github.gridphysics.reachability.internal.removal.FrontierRemoval;
import io.github.gridphysics.reachability.internal.removal.RemovalLog;
import java.util.List;

/**
 * The state of one call to a {@link Remover}. It also chooses how to serve the requests.
 *
 * <p>The general way serves each step by its definition, in a few passes of word logic. That is
 * fastest for a few steps. When there are many, requests for single values go to a kernel that
 * serves them all in one pass over the cells.
 */
final class RemovalRun<T> {
  /** About this many steps of word logic cost the same as going through the cells one by one. */
  private static final int FEW_STEPS = 16;

  private final T empty;
  private final FloodFill<T> access;

  private final RemovalLog log;
  private PackedGrid<T> grid;
  private int steps;

  /** Starts with no step served. */
  RemovalRun(Grid<T> grid, T empty, FloodFill<T> access) {
    this.grid = PackedGrid.from(grid);
    this.empty = empty;
    this.access = access;

    this.log = new RemovalLog(this.grid.shape());
  }

  /** Returns the grid as it now stands. */
  PackedGrid<T> grid() {
    return grid;
  }

  /** Returns the number of steps so far. */
  int steps() {
    return steps;
  }

  /** Returns what each step took. */
  RemovalLog log() {
    return log;
  }

  /** Serves the requests in turn, with a step for each. */
  void serveInOrder(List<Request<T>> requests) {
    int forklifts = 0;
    boolean allByValue = true;
    for (Request<T> request : requests) {
      forklifts += request.policy() == NamedPolicy.FORKLIFT ? 1 : 0;
      allByValue &=
          isByValue(request, NamedPolicy.FORKLIFT) || isByValue(request, NamedPolicy.CRANE);
    }
    if (allByValue && forklifts > FEW_STEPS && hasDefaultAccess()) {
      followFrontier(requests);
      return;
    }
    while (steps < requests.size()) {
      int end = steps;
      while (end < requests.size() && isByValue(requests.get(end), NamedPolicy.CRANE)) {
        end++;
      }
      if (end - steps > FEW_STEPS) {
        liftTogether(requests.subList(steps, end));
      } else {
        for (end = Math.max(end, steps + 1); steps < end; steps++) {
          serve(requests.get(steps));
        }
      }
    }
  }

  /** Serves a request again and again, with a step for each time that it takes something. */
  void serveUntilStable(Request<T> request) {

    while (serve(request)) {
      steps++;
      if (steps == FEW_STEPS && isByValue(request, NamedPolicy.FORKLIFT) && hasDefaultAccess()) {
        int code = codeOf(request, new PaletteBuilder<>(grid.palette()));
        FrontierRemoval frontier = frontier();
        while (code != Planes.ABSENT && frontier.forklift(code, steps)) {
          steps++;
        }
        take(frontier.codes(steps));
        return;
      }
    }
  }

  /** Serves a request by its definition, and returns whether it took a cell. */
  @CanIgnoreReturnValue
  private boolean serve(Request<T> request) {
    long[] requested = Bits.andInPlace(grid.otherThan(empty), grid.bits(request.cells()));
    Region allowed = request.policy().removable(grid.region(requested), access.run(grid));
    long[] taken =
        Bits.and(requested, PackedRegion.bitsOf("the policy's region", allowed, grid.shape()));
    if (Bits.isEmpty(taken)) {
      return false;
    }
    log.add(taken, steps);
    grid = grid.overwrite(taken, empty);
    return true;
  }

  /**
   * Serves many crane requests at once. A crane's step depends only on the value, so a table from
   * values to steps is enough.
   */
  private void liftTogether(List<Request<T>> cranes) {
    // No flood runs here, but a fill that does not fit the grid must throw, as it would in any
    // step.
    Reach unused = access.run(grid);
    PaletteBuilder<T> values = new PaletteBuilder<>(grid.palette());
    int[] table = new int[values.size()];
    int highest = 0;
    for (Request<T> request : cranes) {
      int code = codeOf(request, values);
      steps++;
      if (code != Planes.ABSENT && table[code] == 0) {
        table[code] = steps;
        highest = steps;
      }
    }
    take(Recoding.recode(grid.shape(), grid.planes(), table, highest + 1));
  }

  private void followFrontier(List<Request<T>> requests) {
    PaletteBuilder<T> values = new PaletteBuilder<>(grid.palette());
    FrontierRemoval frontier = frontier();
    for (Request<T> request : requests) {
      int code = codeOf(request, values);
      if (code != Planes.ABSENT && request.policy() == NamedPolicy.CRANE) {
        frontier.crane(code, steps);
      } else if (code != Planes.ABSENT) {
        frontier.forklift(code, steps);
      }
      steps++;
    }
    take(frontier.codes(steps));
  }

  /**
   * Returns whether the fill is the default one, which is all that {@link FrontierRemoval}
   * supports.
   */
  private boolean hasDefaultAccess() {
    return access.options.areJustThrough(empty);
  }

  private FrontierRemoval frontier() {
    return new FrontierRemoval(
        grid.shape(), grid.planes(), grid.palette().size(), grid.palette().find(empty));
  }

  private void take(long[][] stepCodes) {
    grid = grid.overwrite(log.addAll(stepCodes), empty);
  }

  private static <T> boolean isByValue(Request<T> request, RemovalPolicy policy) {
    return request.policy() == policy && ValuePredicate.valueOf(request.cells()) != null;
  }

  /** Returns the code of the requested value, or ABSENT if no load has that value. */
  private int codeOf(Request<T> request, PaletteBuilder<T> values) {
    T value = checkNotNull(ValuePredicate.valueOf(request.cells()));
    return value.equals(empty) ? Planes.ABSENT : values.find(value);
  }
}
