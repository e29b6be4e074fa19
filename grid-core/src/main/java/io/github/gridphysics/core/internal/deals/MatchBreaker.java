package io.github.gridphysics.core.internal.deals;

import io.github.gridphysics.core.internal.base.IndexTables;
import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.geometry.Steps;
import io.github.gridphysics.core.internal.matches.KeyedCells;
import io.github.gridphysics.core.internal.matches.LineRule;
import io.github.gridphysics.core.internal.matches.MatchWalker;

/**
 * Breaks up the matches of a board by a local search, after WalkSAT (Selman, Kautz and Cohen,
 * 1994).
 *
 * <p>Each place that is in a match takes the value of another place, chosen at random. It tries a
 * few places, looking for a value that leaves it in no match. If none does, it keeps the last one
 * anyway, and queues its neighbours for repair. Keys move with their values, so no function of the
 * user's is called.
 *
 * <p><b>Seeds are a stored format</b>: the numbers here, and the order of the random draws, must
 * not change.
 */
public final class MatchBreaker {
  private static final int PARTNERS = 8;
  private static final int VISITS_PER_PLACE = 16;

  private final int[] places;
  private final boolean exchanges;
  private final SplitMix random;
  private final int reach;
  private final MatchWalker walker;
  private final Steps around;

  /** For each index, 1 more than the number of its place, or 0. */
  private final int[] placeAt;

  /** For each place, the place whose value it now has, and the key that it had at the start. */
  private final int[] sources;

  private final int[] keys;
  private final IntList queue = new IntList();

  private MatchBreaker(
      LineRule rule, KeyedCells grid, int[] places, boolean exchanges, SplitMix random) {
    this.places = places;
    this.exchanges = exchanges;
    this.random = random;
    reach = rule.length();
    around = new Steps(grid.layout(), rule.along());
    placeAt = new int[grid.layout().words() << 6];
    sources = new int[places.length];
    keys = new int[places.length];
    for (int place = 0; place < places.length; place++) {
      placeAt[places[place]] = place + 1;
      sources[place] = place;
      keys[place] = grid.keyAt(places[place]);
    }
    walker =
        new MatchWalker(
            rule,
            grid.layout(),
            index -> placeAt(index) < 0 ? grid.keyAt(index) : keys[sources[placeAt(index)]]);
  }

  /**
   * Returns, for each place, the number of the place whose value it should take. With {@code
   * exchanges}, each value is used exactly once. Otherwise it may be used any number of times. Some
   * matches may be left.
   */
  public static int[] sources(
      LineRule rule, KeyedCells grid, int[] places, boolean exchanges, SplitMix random) {
    MatchBreaker repair = new MatchBreaker(rule, grid, places, exchanges, random);
    for (int place : random.permutation(places.length)) {
      repair.enqueue(place);
    }
    long visits = (long) VISITS_PER_PLACE * places.length;
    for (int head = 0; head < repair.queue.size() && head < visits; head++) {
      repair.mend(repair.queue.get(head));
    }
    return repair.sources;
  }

  private int placeAt(int index) {
    return IndexTables.get(placeAt, index) - 1;
  }

  private boolean isMatched(int place) {
    return walker.isMatched(places[place], reach);
  }

  private void enqueue(int place) {
    if (place >= 0 && queue.size() / VISITS_PER_PLACE < places.length && isMatched(place)) {
      queue.add(place);
    }
  }

  private void mend(int place) {
    int own = sources[place];
    for (int tries = isMatched(place) ? PARTNERS : 0; tries > 0; tries--) {
      int partner = random.below(places.length);
      int other = sources[partner];
      sources[partner] = exchanges ? own : other;
      sources[place] = exchanges ? other : partner;
      if (!isMatched(place) && !(exchanges && isMatched(partner))) {
        return;
      }
      if (tries == 1) {
        enqueueAround(place);
        if (exchanges) {
          enqueueAround(partner);
        }
        return;
      }
      sources[partner] = other;
      sources[place] = own;
    }
  }

  private void enqueueAround(int place) {
    for (int way = 0; way < around.ways(); way++) {
      enqueue(placeAt(around.forward(places[place], way)));
    }
    enqueue(place);
  }
}
