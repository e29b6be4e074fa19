package playground;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One tap or drag, by pointer or keyboard. The parts of it that are off the board are left out. */
final class Stroke {
  /** A pointer that moves less than this many cells is still a tap. */
  private static final double TAP_RANGE = 0.3;

  private static final double SAMPLE = 0.1;

  private final Grid<?> board;
  private final Point start;
  final Source source;
  private final List<Point> track = new ArrayList<>();
  private final GridWalk cells = GridWalk.overCells();
  private final GridWalk corners = GridWalk.overCorners();
  private Point end;
  private boolean tap = true;

  /** What made a stroke. */
  enum Source {
    POINTER,
    /** The second half of a double click. */
    SECOND_CLICK,
    KEYS
  }

  Stroke(Grid<?> board, Point start, Source source) {
    this.board = board;
    this.start = start;
    this.source = source;
    end = start;
    follow(start);
  }

  /** A quick pointer skips cells, so it is followed in small steps. */
  void extendTo(Point point) {
    int samples = (int) Math.ceil(end.distanceTo(point) / SAMPLE);
    for (int k = 1; k <= samples; k++) {
      follow(end.toward(point, (double) k / samples));
    }
    end = point;
    tap &= start.distanceTo(point) < TAP_RANGE;
  }

  private void follow(Point point) {
    track.add(point);
    if (board.contains(point.cell())) {
      cells.follow(point);
    } else {
      cells.lift();
    }
    // The outermost grid lines can be traced from either side.
    if (isNearBoard(point)) {
      corners.follow(point);
    } else {
      corners.lift();
    }
  }

  boolean isNearBoard(Point point) {
    return Math.min(point.row(), point.column()) > -TAP_RANGE
        && point.row() < board.rows() + TAP_RANGE
        && point.column() < board.columns() + TAP_RANGE;
  }

  Point start() {
    return start;
  }

  Point end() {
    return end;
  }

  boolean isTap() {
    return tap;
  }

  boolean isRepeatedTap() {
    return tap && source == Source.SECOND_CLICK;
  }

  /** Returns the direction from the start to the end, unless they are as close as in a tap. */
  Optional<Direction> direction() {
    return start.distanceTo(end) < TAP_RANGE
        ? Optional.empty()
        : Optional.of(start.directionTo(end));
  }

  /** Returns points all along the stroke, close together. */
  List<Point> track() {
    return track;
  }

  List<GridWalk.Visit> cells() {
    return cells.visits();
  }

  GridWalk corners() {
    return corners;
  }
}
