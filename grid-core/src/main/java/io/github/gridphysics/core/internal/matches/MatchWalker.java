package io.github.gridphysics.core.internal.matches;

import io.github.gridphysics.core.internal.base.IntList;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.Contacts;
import io.github.gridphysics.core.internal.geometry.Passages;
import io.github.gridphysics.core.internal.geometry.Stencil;
import io.github.gridphysics.core.internal.geometry.Steps;
import java.util.function.IntUnaryOperator;

/**
 * Finds lines and squares cell by cell, wild cells included, from a function that gives each cell's
 * key.
 */
public final class MatchWalker {
  private static final int NONE = KeyedCells.NONE;
  private static final int WILD = KeyedCells.WILD;

  private final LineRule rule;
  private final Layout layout;
  private final IntUnaryOperator keys;
  private final Steps steps;
  private final int ways;
  private final IntList cells = new IntList();

  /** Takes the key of any index, as {@link KeyedCells#keyAt} gives it. */
  public MatchWalker(LineRule rule, Layout layout, IntUnaryOperator keys) {
    this.rule = rule;
    this.layout = layout;
    this.keys = keys;
    steps = new Steps(layout, rule.along());
    ways = rule.along().size();
  }

  /**
   * Returns the wild cells, plus the cells that could share a pattern with a wild cell, now or
   * after a swap. Each walk ends at the next wild cell, so this takes linear time.
   */
  long[] near(long[] wild) {
    long[] all = layout.all();
    long[] near =
        rule.squares()
            ? Bits.orInPlace(Contacts.atLeast(layout, wild, Stencil.EIGHT, 1), wild)
            : wild.clone();
    Bits.forEach(
        wild,
        start -> {
          for (int way = 0; way < ways; way++) {
            int index = steps.forward(start, way);
            for (int n = 1; n < rule.length() && Bits.get(all, index); n++) {
              Bits.set(near, index);
              index = keys.applyAsInt(index) < 0 ? Passages.NOWHERE : steps.forward(index, way);
            }
          }
        });
    return near;
  }

  /**
   * Returns whether a cell is in a pattern. To find a key, a wild cell looks past at most {@code
   * farthest} other wild cells.
   */
  public boolean isMatched(int index, int farthest) {
    int key = keys.applyAsInt(index);
    if (key == NONE) {
      return false;
    }
    for (int way = 0; way < (key == WILD ? ways : ways / 2); way++) {
      int lineKey =
          key == WILD ? keys.applyAsInt(steps.forward(lastWild(index, way, farthest), way)) : key;
      if (lineKey >= 0
          && 1 + arm(index, way, lineKey) + arm(index, opposite(way), lineKey) >= rule.length()) {
        return true;
      }
    }
    int above = index - layout.pitch();
    return rule.squares()
        && (squareKey(index) >= 0
            || squareKey(index - 1) >= 0
            || squareKey(above) >= 0
            || squareKey(above - 1) >= 0);
  }

  /**
   * Visits the patterns that start at a cell. A line starts at its first cell that is not wild, and
   * a square at its top left cell.
   */
  void visitFrom(int index, Visitor visitor) {
    int key = keys.applyAsInt(index);
    for (int way = ways / 2; key >= 0 && way < ways; way++) {
      int first = lastWild(index, opposite(way), Integer.MAX_VALUE);
      if (keys.applyAsInt(steps.forward(first, opposite(way))) != key) {
        cells.clear();
        for (int next = first; fits(next, key); next = steps.forward(next, way)) {
          cells.add(next);
        }
        if (cells.size() >= rule.length()) {
          visitor.visit(key, /* square= */ false, cells);
        }
      }
    }
    int squareKey = rule.squares() ? squareKey(index) : NONE;
    if (squareKey >= 0) {
      cells.clear();
      for (int corner = 0; corner < 4; corner++) {
        cells.add(corner(index, corner));
      }
      visitor.visit(squareKey, /* square= */ true, cells);
    }
  }

  private int opposite(int way) {
    return ways - 1 - way;
  }

  private boolean fits(int index, int key) {
    int own = keys.applyAsInt(index);
    return own == key || own == WILD;
  }

  /**
   * Walks over up to {@code most} wild cells in a direction, and returns the last. Returns {@code
   * index} if the next cell is not wild.
   */
  private int lastWild(int index, int way, int most) {
    for (int n = 0; n < most && keys.applyAsInt(steps.forward(index, way)) == WILD; n++) {
      index = steps.forward(index, way);
    }
    return index;
  }

  /**
   * Counts the next cells in a direction that have a key or are wild. It stops when there are
   * enough for a line.
   */
  private int arm(int index, int way, int key) {
    int count = 0;
    for (int next = steps.forward(index, way);
        count < rule.length() - 1 && fits(next, key);
        next = steps.forward(next, way)) {
      count++;
    }
    return count;
  }

  private int corner(int topLeft, int corner) {
    return topLeft + layout.index(corner >> 1, corner & 1);
  }

  /**
   * Returns the key that the four cells of a square share, or a negative number if there is none.
   */
  private int squareKey(int topLeft) {
    int key = WILD;
    for (int corner = 0; corner < 4 && key != NONE; corner++) {
      int own = keys.applyAsInt(corner(topLeft, corner));
      key = key == WILD ? own : own == key || own == WILD ? key : NONE;
    }
    return key;
  }

  /** Takes lines and squares. */
  @FunctionalInterface
  interface Visitor {
    /** Takes the cells of one pattern, in reading order. The list is reused after the call. */
    void visit(int key, boolean square, IntList cells);
  }
}
