package io.github.gridphysics.bench;

import com.google.common.base.Ascii;
import io.github.gridphysics.core.CellFunction;
import java.util.Arrays;

/**
 * Floods as they are written by hand with care: on a flat array of bytes, which is ready beforehand
 * with a ring of floor round it and a ring of wall round that, and with one queue for all calls.
 */
final class PlainFlood {
  private static final byte FLOOR = '.';
  private static final byte WALL = '#';
  private static final byte WET = '~';

  private final int rows;
  private final int columns;
  private final int width;
  private final byte[] framed;
  private final int[] queue;

  /** The inner ring is {@code ring}: floor for a flood from outside, wall for groups. */
  PlainFlood(char[][] cells, char ring) {
    rows = cells.length;
    columns = cells[0].length;
    width = columns + 4;
    framed = new byte[(rows + 4) * width];
    Arrays.fill(framed, WALL);
    for (int row = -1; row <= rows; row++) {
      Arrays.fill(framed, index(row, -1), index(row, columns + 1), (byte) ring);
      for (int column = 0; row >= 0 && row < rows && column < columns; column++) {
        framed[index(row, column)] = (byte) cells[row][column];
      }
    }
    queue = new int[2 * framed.length];
  }

  private int index(int row, int column) {
    return (row + 2) * width + column + 2;
  }

  /** Returns the outside, flooded by spans or breadth first, as a test of each cell. */
  CellFunction<Boolean> outside(boolean bySpans) {
    byte[] cells = framed.clone();
    flood(cells, index(-1, -1), bySpans, null, 0);
    return (row, column) -> cells[index(row, column)] == WET;
  }

  /** Returns what is flooded from one cell, as a test of each cell. */
  CellFunction<Boolean> from(int startRow, int startColumn) {
    byte[] cells = framed.clone();
    flood(cells, index(startRow, startColumn), false, null, 0);
    return (row, column) -> cells[index(row, column)] == WET;
  }

  /** Returns each cell's group, from 0 in reading order, or -1. */
  CellFunction<Integer> groups(boolean bySpans) {
    byte[] cells = framed.clone();
    int[] labels = new int[cells.length];
    int count = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == FLOOR) {
        flood(cells, cell, bySpans, labels, ++count);
      }
    }
    return (row, column) -> labels[index(row, column)] - 1;
  }

  /** Serves requests, with capitals for the crane, by a new search for each forklift. */
  CellFunction<Character> serve(String requests) {
    byte[] cells = framed.clone();
    boolean[] seen = new boolean[cells.length];
    int[] steps = {-1, 1, -width, width};
    for (char request : requests.toCharArray()) {
      byte wanted = (byte) Ascii.toUpperCase(request);
      if (wanted == request) {
        for (int cell = 0; cell < cells.length; cell++) {
          cells[cell] = cells[cell] == wanted ? FLOOR : cells[cell];
        }
        continue;
      }
      Arrays.fill(seen, false);
      queue[0] = index(-1, -1);
      for (int head = 0, tail = 1; head < tail; head++) {
        for (int step : steps) {
          int next = queue[head] + step;
          if (!seen[next]) {
            seen[next] = true;
            if (cells[next] == FLOOR) {
              queue[tail++] = next;
            } else if (cells[next] == wanted) {
              cells[next] = FLOOR;
            }
          }
        }
      }
    }
    return (row, column) -> (char) cells[index(row, column)];
  }

  private void flood(byte[] cells, int start, boolean bySpans, int[] labels, int label) {
    if (bySpans) {
      spans(cells, start, labels, label);
      return;
    }
    int tail = enqueue(cells, start, 0);
    for (int head = 0; head < tail; head++) {
      int cell = queue[head];
      if (labels != null) {
        labels[cell] = label;
      }
      tail = enqueue(cells, cell - 1, tail);
      tail = enqueue(cells, cell + 1, tail);
      tail = enqueue(cells, cell - width, tail);
      tail = enqueue(cells, cell + width, tail);
    }
  }

  private int enqueue(byte[] cells, int cell, int tail) {
    if (cells[cell] != FLOOR) {
      return tail;
    }
    cells[cell] = WET;
    queue[tail] = cell;
    return tail + 1;
  }

  /** Keeps a stack of wet spans, and wets each span of floor that lies over or under one. */
  private void spans(byte[] cells, int start, int[] labels, int label) {
    int top = wetSpan(cells, start, 0);
    while (top > 0) {
      int end = queue[--top];
      int first = queue[--top];
      if (labels != null) {
        Arrays.fill(labels, first, end, label);
      }
      for (int step = -width; step <= width; step += 2 * width) {
        for (int cell = first + step; cell < end + step; cell++) {
          if (cells[cell] == FLOOR) {
            top = wetSpan(cells, cell, top);
            cell = queue[top - 1];
          }
        }
      }
    }
  }

  private int wetSpan(byte[] cells, int cell, int top) {
    int first = cell;
    while (cells[first - 1] == FLOOR) {
      cells[--first] = WET;
    }
    int end = cell;
    while (cells[end] == FLOOR) {
      cells[end++] = WET;
    }
    queue[top] = first;
    queue[top + 1] = end;
    return top + 2;
  }
}
