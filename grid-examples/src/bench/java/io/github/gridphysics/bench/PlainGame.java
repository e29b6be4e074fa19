package io.github.gridphysics.bench;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** A match-3 bot on one flat array with a frame round it. Gems are A to E. */
final class PlainGame {
  static final int SIDE = 9;
  private static final int PITCH = SIDE + 2;

  private final char[] cells = new char[PITCH * (SIDE + 4)];
  private final boolean[] matched = new boolean[cells.length];
  private final int[] swaps = new int[2 * SIDE * SIDE];
  private final SplittableRandom random;

  /**
   * The stretches between blockers, each from upstream, in the reading order of their first cells.
   */
  private final Lane[] lanes;

  private final boolean slides;

  /** For each cell, the path of the gem in it, or null if no tweens are wanted. */
  private final List<List<int[]>> pathAt;

  private final List<List<int[]>> paths = new ArrayList<>();
  long cleared;
  long steps;

  record Lane(int[] places, boolean fed) {}

  PlainGame(List<String> level, Lane[] lanes, boolean tweens, long seed) {
    for (int row = 0; row < SIDE; row++) {
      level.get(row).getChars(0, SIDE, cells, index(row, 0));
    }
    this.lanes = lanes;
    slides = Arrays.stream(lanes).anyMatch(lane -> !lane.fed);
    pathAt = tweens ? new ArrayList<>(Collections.nCopies(cells.length, null)) : null;
    random = new SplittableRandom(seed);
  }

  private static int index(int row, int column) {
    return (row + 2) * PITCH + column;
  }

  /** With {@code portals}, each of the first four columns goes on five columns to its right. */
  static Lane[] lanes(List<String> level, boolean portals) {
    List<Lane> lanes = new ArrayList<>();
    for (int column = 0; column < (portals ? 5 : SIDE); column++) {
      List<Integer> places = new ArrayList<>();
      boolean fed = true;
      for (int k = 0; k < (portals && column < 4 ? 2 * SIDE : SIDE); k++) {
        char symbol = level.get(k % SIDE).charAt(column + 5 * (k / SIDE));
        if (symbol == '#') {
          lanes.add(new Lane(Ints.toArray(places), fed));
          places.clear();
          fed = false;
        } else if (symbol != '_') {
          places.add(index(k % SIDE, column + 5 * (k / SIDE)));
        }
      }
      lanes.add(new Lane(Ints.toArray(places), fed));
    }
    return lanes.stream()
        .filter(lane -> lane.places.length > 0)
        .sorted(Comparator.comparingInt(lane -> lane.places[0]))
        .toArray(Lane[]::new);
  }

  PlainGame play(int turns) {
    do {
      refill();
    } while (clear());
    for (int count = findSwaps(); count > 0 && turns-- > 0; count = turns == 0 ? 0 : findSwaps()) {
      int swap = swaps[random.nextInt(count)];
      exchange(swap >> 1, (swap >> 1) + ((swap & 1) == 0 ? 1 : PITCH));
      while (clear()) {
        refill();
      }
    }
    return this;
  }

  private static boolean isGem(char symbol) {
    return symbol >= 'A' && symbol <= 'E';
  }

  private void exchange(int one, int other) {
    char held = cells[one];
    cells[one] = cells[other];
    cells[other] = held;
  }

  private int findSwaps() {
    int count = 0;
    for (int one = index(0, 0); one < index(SIDE, 0); one++) {
      for (int axis = 0; axis < 2 && isGem(cells[one]); axis++) {
        int other = one + (axis == 0 ? 1 : PITCH);
        if (isGem(cells[other]) && cells[one] != cells[other]) {
          exchange(one, other);
          swaps[count] = 2 * one + axis;
          count +=
              inLine(one, 1) || inLine(one, PITCH) || inLine(other, 1) || inLine(other, PITCH)
                  ? 1
                  : 0;
          exchange(one, other);
        }
      }
    }
    return count;
  }

  private boolean inLine(int at, int step) {
    char gem = cells[at];
    return cells[at - step] == gem
        ? cells[at + step] == gem || cells[at - 2 * step] == gem
        : cells[at + step] == gem && cells[at + 2 * step] == gem;
  }

  private boolean clear() {
    for (int at = index(0, 0); at < index(SIDE, 0); at++) {
      markThree(at, 1);
      markThree(at, PITCH);
    }
    long before = cleared;
    for (int at = index(0, 0); at < index(SIDE, 0); at++) {
      if (matched[at]) {
        matched[at] = false;
        cells[at] = '.';
        cleared++;
      }
    }
    return cleared > before;
  }

  private void markThree(int at, int step) {
    if (cells[at] == cells[at + step] && cells[at] == cells[at - step] && isGem(cells[at])) {
      matched[at - step] = true;
      matched[at] = true;
      matched[at + step] = true;
    }
  }

  /** Plays ticks, and then lets gems slide in one sweep, in which the order of the scan shows. */
  private void refill() {
    for (boolean again = true; again; again = again || (slides && slide())) {
      again = false;
      for (Lane lane : lanes) {
        again |= advance(lane);
      }
    }
    for (List<int[]> path : paths) {
      steps += path.size();
    }
    if (pathAt != null) {
      paths.clear();
      Collections.fill(pathAt, null);
    }
  }

  private boolean advance(Lane lane) {
    int[] places = lane.places;
    int k = places.length - 1;
    while (k >= 0 && cells[places[k]] != '.') {
      k--;
    }
    boolean feeds = k >= 0 && lane.fed;
    boolean moved = feeds;
    for (; k > 0; k--) {
      if (cells[places[k - 1]] != '.') {
        move(places[k - 1], places[k]);
        moved = true;
      }
    }
    if (feeds) {
      cells[places[0]] = (char) ('A' + random.nextInt(5));
      note(places[0] - PITCH, places[0]);
    }
    return moved;
  }

  private boolean slide() {
    boolean moved = false;
    for (int at = index(SIDE, 0); at >= index(1, 0); at--) {
      int from =
          cells[at] != '.' ? 0 : isGem(cells[at - PITCH + 1]) ? at - PITCH + 1 : at - PITCH - 1;
      if (isGem(cells[from])) {
        move(from, at);
        moved = true;
      }
    }
    return moved;
  }

  private void move(int from, int to) {
    cells[to] = cells[from];
    cells[from] = '.';
    note(from, to);
  }

  private void note(int from, int to) {
    if (pathAt == null) {
      return;
    }
    List<int[]> path = pathAt.set(from, null);
    if (path == null) {
      path = new ArrayList<>();
      path.add(new int[] {from / PITCH, from % PITCH});
      paths.add(path);
    }
    path.add(new int[] {to / PITCH, to % PITCH});
    pathAt.set(to, path);
  }
}
