package io.github.gridphysics.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A match-3 bot on one flat array, which plays the very games that the library does. Each kind of
 * gem is one bit, and a wild gem is all five, so cells match if they share a bit.
 */
final class PlainGame {
  private static final int PITCH = PlainLevel.PITCH;
  private static final int[] GEMS = {1, 2, 4, 8, 16, 31};

  private final PlainLevel level;
  private final boolean squares;
  private final SplittableRandom random;

  /** It is 0 where there is no gem. */
  private final byte[] cells = new byte[PlainLevel.SIZE];

  private final int[] found = new int[4 * PlainLevel.SIZE];

  // For each stack: the gems at rest, the height of its lowest gap, and 1 more than that of its
  // slider.
  private final int[] resting;
  private final int[] lowestGap;
  private final int[] slider;

  /** For each cell, the path of the gem in it, or null if no tweens are wanted. */
  private final List<List<int[]>> pathAt;

  private final List<List<int[]>> paths = new ArrayList<>();
  private int tick;
  long cleared;
  long steps;

  PlainGame(PlainLevel level, boolean tweens, long seed) {
    this.level = level;
    squares = level.level.specials();
    random = new SplittableRandom(seed);
    resting = new int[level.stacks.length];
    lowestGap = new int[resting.length];
    slider = new int[resting.length];
    Arrays.fill(lowestGap, Integer.MAX_VALUE);
    pathAt = tweens ? new ArrayList<>(Collections.nCopies(cells.length, null)) : null;
  }

  PlainGame play(int turns) {
    do {
      refill();
    } while (clear());
    for (int turn = 0; turn < turns; turn++) {
      int count = findSwaps();
      if (count == 0) {
        break;
      }
      exchange(found[random.nextInt(count)]);
      while (clear()) {
        refill();
      }
    }
    return this;
  }

  private static int second(int pair) {
    return (pair >> 1) + ((pair & 1) == 0 ? 1 : PITCH);
  }

  private void exchange(int pair) {
    byte held = cells[pair >> 1];
    cells[pair >> 1] = cells[second(pair)];
    cells[second(pair)] = held;
  }

  private int findSwaps() {
    int count = 0;
    for (int pair : level.pairs) {
      int one = cells[pair >> 1];
      int other = cells[second(pair)];
      if (one != other && one != 0 && other != 0) {
        exchange(pair);
        found[count] = pair;
        count += (shared(pair >> 1) | shared(second(pair))) != 0 ? 1 : 0;
        exchange(pair);
      }
    }
    return count;
  }

  /** Returns the kinds that a cell has in common with all of some line or square. */
  private int shared(int at) {
    int west = cells[at - 1];
    int east = cells[at + 1];
    int north = cells[at - PITCH];
    int south = cells[at + PITCH];
    int kinds =
        (west & (east | cells[at - 2]))
            | (east & cells[at + 2])
            | (north & (south | cells[at - 2 * PITCH]))
            | (south & cells[at + 2 * PITCH]);
    if (squares) {
      kinds |= north & ((west & cells[at - PITCH - 1]) | (east & cells[at - PITCH + 1]));
      kinds |= south & ((west & cells[at + PITCH - 1]) | (east & cells[at + PITCH + 1]));
    }
    return kinds & cells[at];
  }

  private boolean clear() {
    int count = 0;
    for (int at : level.places) {
      found[count] = at;
      count += shared(at) != 0 ? 1 : 0;
    }
    for (int k = 0; k < count; k++) {
      cells[found[k]] = 0;
      resting[level.stackAt[found[k]]] =
          Math.min(resting[level.stackAt[found[k]]], level.heightAt[found[k]]);
    }
    cleared += count;
    return count > 0;
  }

  private void refill() {
    tick = 0;
    for (boolean changed = true; changed; ) {
      tick++;
      for (int stack = 0; stack < resting.length; stack++) {
        int[] places = level.stacks[stack];
        while (resting[stack] < places.length && cells[places[resting[stack]]] != 0) {
          resting[stack]++;
        }
      }
      int slides = chooseSliders() ? claimGaps() : 0;
      changed = fall() | slides > 0;
      for (int k = 0; k < slides; k += 2) {
        move(found[k], found[k + 1]);
        resting[level.stackAt[found[k]]] = level.heightAt[found[k]];
      }
      for (int at : level.spawners) {
        if (cells[at] == 0) {
          cells[at] = (byte) GEMS[level.level.draw(random)];
          note(at, at);
          changed = true;
        }
      }
    }
    if (pathAt != null) {
      paths.forEach(path -> steps += path.size());
      paths.clear();
      Collections.fill(pathAt, null);
    }
  }

  private boolean chooseSliders() {
    boolean any = false;
    for (int stack : level.unfed) {
      int[] places = level.stacks[stack];
      int height = places.length;
      for (; height > 0 && cells[places[height - 1]] == 0; height--) {
        any |=
            offer(level.slideFrom[0][places[height - 1]])
                | offer(level.slideFrom[1][places[height - 1]]);
      }
      lowestGap[stack] = height;
    }
    return any;
  }

  private boolean offer(int from) {
    int stack = level.stackAt[from];
    int height = level.heightAt[from];
    if (from == 0 || height >= resting[stack]) {
      return false;
    }
    slider[stack] = slider[stack] == 0 ? height + 1 : Math.min(slider[stack], height + 1);
    return true;
  }

  /** Lists the start and the end of each slide, and returns the length of the list. */
  private int claimGaps() {
    int size = 0;
    for (int side = 0; side < 2; side++) {
      for (int stack = 0; stack < slider.length; stack++) {
        int from = slider[stack] == 0 ? 0 : level.stacks[stack][slider[stack] - 1];
        int to = level.slideTo[side][from];
        boolean open = to != 0 && level.heightAt[to] >= lowestGap[level.stackAt[to]];
        for (int k = 1; open && k < size; k += 2) {
          open = found[k] != to;
        }
        if (open) {
          found[size++] = from;
          found[size++] = to;
        }
        slider[stack] = open || side == 1 ? 0 : slider[stack];
      }
    }
    return size;
  }

  private boolean fall() {
    boolean any = false;
    for (int stack = 0; stack < resting.length; stack++) {
      int[] places = level.stacks[stack];
      for (int height = resting[stack] + 1; height < places.length; height++) {
        if (cells[places[height]] != 0) {
          move(places[height], places[height - 1]);
          any = true;
        }
      }
    }
    return any;
  }

  private void move(int from, int to) {
    cells[to] = cells[from];
    cells[from] = 0;
    note(from, to);
  }

  private void note(int from, int to) {
    if (pathAt == null) {
      return;
    }
    List<int[]> path = pathAt.set(from, null);
    if (path == null) {
      path = new ArrayList<>();
      paths.add(path);
    }
    for (int waited = path.size(); waited <= tick; waited++) {
      int at = waited < tick ? from : to;
      path.add(new int[] {at / PITCH, at % PITCH});
    }
    pathAt.set(to, path);
  }
}
