package io.github.gridphysics.reachability;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.reachability.internal.removal.Clearing;
import io.github.gridphysics.reachability.internal.removal.Loads;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds short plans for any policy, by trying them out. A plan is the loads to take before the
 * target, in order.
 *
 * <ol>
 *   <li>Take whatever can be taken, round after round, until the target can be. That is a long
 *       plan.
 *   <li>Leave out loads for as long as the rest still free the target. The loads of a guess are the
 *       last to be left out. Loads go in batches, which double after a success and halve after a
 *       failure.
 *   <li>Do that for each guess, and keep the shortest plan.
 * </ol>
 */
final class PlanSearch<T> {
  private static final int[] NO_LOADS = {};

  private final Yard<T> yard;
  private final Loads loads;
  private final Clearing clearing;
  private final RemovalPolicy policy;
  private final long[] target;

  /** The loads whose removal may close the way. They are taken only when no other can be. */
  private final long[] risky;

  private final BitSet riskyLoads = new BitSet();

  /**
   * Whether a round takes just one load. Otherwise it asks the policy about all of them at once.
   */
  private boolean oneByOne;

  PlanSearch(Yard<T> yard, Clearing clearing, RemovalPolicy policy, long[] target, long[] risky) {
    this.yard = yard;
    this.clearing = clearing;
    this.policy = policy;
    this.target = target;
    this.risky = risky;
    loads = yard.loads;
    Arrays.stream(loads.numbers(risky)).forEach(riskyLoads::set);
  }

  /** Returns the shortest of the plans that the guesses lead to, or nothing if there is no plan. */
  Optional<int[]> shortest(List<int[]> guesses) {
    // A user's own policy or predicate may give other answers for many loads than for each alone.
    oneByOne = !(policy instanceof NamedPolicy && yard.floor(clearing.before()).isLocal());
    int[] plan = search(guesses);
    if (plan == null || oneByOne) {
      return Optional.ofNullable(plan);
    }
    Optional<int[]> checked = stepwise(plan);
    return checked.isPresent() ? checked : Optional.ofNullable(search(guesses));
  }

  /** Returns a plan of just these loads, if there is one. It leaves none out on purpose. */
  Optional<int[]> usingOnly(int[] usable) {
    return Optional.ofNullable(attempt(NO_LOADS, usable)).flatMap(this::stepwise);
  }

  /** Checks that a plan of whole rounds also works load by load, and goes on in that way. */
  private Optional<int[]> stepwise(int[] plan) {
    oneByOne = true;
    return Optional.ofNullable(attempt(NO_LOADS, plan))
        .filter(order -> order.length == plan.length);
  }

  private int @Nullable [] search(List<int[]> guesses) {
    int[] full = attempt(NO_LOADS, loads.numbers(Bits.andNot(loads.cells(), target)));
    if (full == null) {
      return null;
    }
    int[] best = full;
    for (int[] guess : guesses) {
      // The long plan may have ended before it came to the loads of the guess.
      int[] pool = distinct(Ints.concat(guess, full));
      int[] plan = prune(pool, full);
      best = plan.length <= best.length ? plan : best;
    }
    // If taking a load can do harm, then leaving one out may make another needless.
    for (int length = Integer.MAX_VALUE;
        oneByOne && best.length < length;
        best = prune(best, best)) {
      length = best.length;
    }
    return best;
  }

  /**
   * Returns a plan from which no load can be left out.
   *
   * @param pool the loads that it may use, the most wanted first
   * @param plan a plan of loads from the pool
   */
  private int[] prune(int[] pool, int[] plan) {
    int[] usable = pool;
    int undecided = pool.length;
    for (int batch = Math.max(1, undecided / 2); undecided > 0; ) {
      int kept = Math.max(0, undecided - batch);
      int[] fewer =
          Ints.concat(
              Arrays.copyOf(usable, kept), Arrays.copyOfRange(usable, undecided, usable.length));
      int[] shorter = planWithin(fewer, plan);
      if (shorter != null) {
        plan = shorter;
        usable = fewer;
        undecided = kept;
        batch = Math.min(2 * batch, Math.max(1, undecided));
      } else if (batch == 1) {
        undecided--;
      } else {
        batch /= 2;
      }
    }
    return plan;
  }

  /** Returns a plan that uses only some loads. It follows a known plan as far as it can. */
  private int @Nullable [] planWithin(int[] usable, int[] known) {
    BitSet rest = new BitSet();
    Arrays.stream(usable).forEach(rest::set);
    int followed = 0;
    while (followed < known.length && rest.get(known[followed])) {
      rest.clear(known[followed++]);
    }
    return followed == known.length
        ? known
        : attempt(
            Arrays.copyOf(known, followed), Arrays.stream(usable).filter(rest::get).toArray());
  }

  /** Goes on from the loads that are done, and returns the plan, or null if it gets stuck. */
  private int @Nullable [] attempt(int[] done, int[] usable) {
    IntList plan = new IntList();
    Arrays.stream(done).forEach(plan::add);
    long[] taken = loads.cellsOf(done);
    long[] safe = Bits.andNotInPlace(loads.cellsOf(usable), risky);
    Deque<Integer> waiting = new ArrayDeque<>();
    Deque<Integer> lastResort = new ArrayDeque<>();
    for (int load : usable) {
      (riskyLoads.get(load) ? lastResort : waiting).add(load);
    }
    while (true) {
      Reach reach =
          yard.reach(
              yard.floor(clearing.before()).isLocal()
                  ? clearing.without(taken)
                  : yard.access.evaluate(yard.without(taken)));
      if (isFree(target, reach)) {
        return plan.toArray();
      }
      int[] round =
          oneByOne
              ? firstFree(waiting, reach)
              : loads.numbers(yard.allowed(Bits.andNot(safe, taken), policy, reach));
      round = round.length > 0 ? round : firstFree(lastResort, reach);
      if (round.length == 0) {
        return null;
      }
      Arrays.stream(round).forEach(plan::add);
      Bits.orInPlace(taken, loads.cellsOf(round));
    }
  }

  /**
   * Removes and returns the first load that can be taken, if any. Those before it go to the back.
   */
  private int[] firstFree(Deque<Integer> waiting, Reach reach) {
    for (int tries = waiting.size(); tries > 0; tries--) {
      int load = waiting.remove();
      if (isFree(loads.cellsOf(load), reach)) {
        return new int[] {load};
      }
      waiting.add(load);
    }
    return NO_LOADS;
  }

  private boolean isFree(long[] load, Reach reach) {
    return !Bits.isEmpty(yard.allowed(load, policy, reach));
  }

  private static int[] distinct(int[] loads) {
    return Arrays.stream(loads).distinct().toArray();
  }
}
