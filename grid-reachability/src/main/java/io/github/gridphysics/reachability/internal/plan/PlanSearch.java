package io.github.gridphysics.reachability.internal.plan;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.reachability.internal.removal.Loads;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a short plan by trying out guesses. A plan is the numbers of the loads to take before the
 * target, in order. The {@code package-info} describes the four phases.
 */
public final class PlanSearch {
  private static final int[] NO_LOADS = {};

  private final Site site;
  private final Loads loads;
  private final int target;

  /** Creates a search for the plans that free one load. */
  public PlanSearch(Site site, Loads loads, int target) {
    this.site = site;
    this.loads = loads;
    this.target = target;
  }

  /** Returns a plan from which no step can be left out, or nothing if none is found. */
  public Optional<int[]> find(Guesses guesses) {
    for (int[] least : guesses.lowerBounds()) {
      int[] plan = carryOut(NO_LOADS, least);
      if (plan != null) {
        return Optional.of(plan);
      }
    }
    int[] best = shortest(guesses.likeliest());
    for (Rings rings = guesses.rings(); best == null && rings.canWiden(); ) {
      best = shortest(rings.widen());
    }
    return Optional.ofNullable(best);
  }

  /** Returns the shortest plan that some guesses give, or null if none works. */
  private int @Nullable [] shortest(List<int[]> guesses) {
    int[] best = null;
    for (int[] guess :
        ImmutableList.sortedCopyOf(Comparator.comparingInt(some -> some.length), guesses)) {
      // Pruning a long guess is slow, and seldom cuts it to a third.
      int[] plan = best == null || guess.length < 3 * best.length ? checkAndPrune(guess) : null;
      if (plan != null && (best == null || plan.length < best.length)) {
        best = plan;
      }
    }
    return best;
  }

  private int @Nullable [] checkAndPrune(int[] guess) {
    int[] plan = carryOut(NO_LOADS, guess);
    if (plan == null) {
      return null;
    }
    int[] pruned = prune(plan);
    // If taking a load can do harm, then leaving out one load may make another needless.
    while (pruned.length < plan.length && !areHarmless(plan)) {
      plan = pruned;
      pruned = prune(plan);
    }
    return pruned;
  }

  private boolean areHarmless(int[] some) {
    return Arrays.stream(some).allMatch(load -> site.effectOf(load) == Site.Effect.HARMLESS);
  }

  /**
   * Leaves out every load that is not needed, from the end of the plan. Loads are left out in
   * batches, which double after a success and halve after a failure.
   */
  private int[] prune(int[] plan) {
    int[] usable = plan;
    for (int undecided = plan.length, batch = 1; undecided > 0; ) {
      int kept = Math.max(0, undecided - batch);
      int[] fewer =
          Ints.concat(
              Arrays.copyOf(usable, kept), Arrays.copyOfRange(usable, undecided, usable.length));
      int[] other = planWithin(fewer, plan);
      if (other != null) {
        plan = other;
        usable = fewer;
        batch = 2 * (undecided - kept);
        undecided = kept;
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
    return carryOut(
        Arrays.copyOf(known, followed), Arrays.stream(usable).filter(rest::get).toArray());
  }

  /**
   * Goes on from the loads that are done, and takes usable loads until the target is free. Returns
   * the plan, or null if it gets stuck.
   */
  private int @Nullable [] carryOut(int[] done, int[] usable) {
    IntList plan = new IntList();
    Arrays.stream(done).forEach(plan::add);
    long[] gone = loads.cellsOf(done);
    long[] asked = Bits.orInPlace(loads.cellsOf(usable), loads.cellsOf(target));
    Queue<Integer> waiting = new ArrayDeque<>(usable.length);
    Queue<Integer> lastResort = new ArrayDeque<>();
    for (int load : usable) {
      (site.effectOf(load) == Site.Effect.CLOSES ? lastResort : waiting).add(load);
    }
    while (true) {
      IntPredicate isFree = site.freeAfter(gone, Bits.andNotInPlace(asked, gone));
      if (isFree.test(target)) {
        return plan.toArray();
      }
      int before = plan.size();
      if (!take(waiting, isFree, plan) && !take(lastResort, isFree, plan)) {
        return null;
      }
      for (int step = before; step < plan.size(); step++) {
        loads.forEachCell(plan.get(step), cell -> Bits.set(gone, cell));
      }
    }
  }

  /**
   * Moves free loads from a queue to the plan, for as long as the test still holds. The others go
   * to the back of the queue. Returns whether any load was free.
   */
  private boolean take(Queue<Integer> queue, IntPredicate isFree, IntList plan) {
    int before = plan.size();
    for (int tries = queue.size(); tries > 0; tries--) {
      Integer load = queue.remove();
      if (isFree.test(load)) {
        plan.add(load);
        if (site.effectOf(load) != Site.Effect.HARMLESS) {
          break;
        }
      } else {
        queue.add(load);
      }
    }
    return plan.size() > before;
  }
}
