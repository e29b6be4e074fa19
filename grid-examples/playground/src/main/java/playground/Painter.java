package playground;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import java.util.Collection;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws on a canvas in units of cells, at the screen's own resolution. */
final class Painter {
  static final String FLOOR = "#1f2638";
  static final String INK = "#10141f";
  static final String FAINT = "#56618a";
  static final String WALL = "#e6eaf5";
  static final String SELECTED = "#8ecbff";
  static final String ACCENT = "#ffd166";

  /** The room above the board and on its left, for the numbers of the rows and columns. */
  private static final double NUMBERS = 0.7;

  /** The room on the other two sides, for walls and portals on the edge. */
  private static final double MARGIN = 0.3;

  private final HTMLCanvasElement canvas;
  private final CanvasRenderingContext2D pen;
  private int rows;
  private int columns;

  Painter(HTMLCanvasElement canvas) {
    this.canvas = canvas;
    pen = (CanvasRenderingContext2D) canvas.getContext("2d");
  }

  /** Turns fractions of the canvas's height and width into a position on the board. */
  Point toPoint(double down, double across) {
    return new Point(down * span(rows) - NUMBERS, across * span(columns) - NUMBERS);
  }

  private static double span(int cells) {
    return NUMBERS + cells + MARGIN;
  }

  /** Sizes the canvas for a board, and returns whether that has wiped it. */
  boolean fit(Grid<?> board) {
    if (rows == board.rows()
        && columns == board.columns()
        && canvas.getWidth() == Page.pixels(canvas)) {
      return false;
    }
    rows = board.rows();
    columns = board.columns();
    double ratio = span(columns) / span(rows);
    canvas.getStyle().setProperty("--ratio", String.valueOf(ratio));
    canvas.setWidth(Page.pixels(canvas));
    canvas.setHeight((int) Math.round(canvas.getWidth() / ratio));
    return true;
  }

  /** Wipes the canvas, and numbers the rows and columns. */
  void clear() {
    double scale = canvas.getWidth() / span(columns);
    pen.setTransform(scale, 0, 0, scale, NUMBERS * scale, NUMBERS * scale);
    pen.clearRect(-1, -1, columns + 2, rows + 2);
    pen.setLineCap("round");
    pen.setLineJoin("round");
    double size = Math.max(0.3, columns / 40.0);
    for (int row = 0; row < rows; row++) {
      text(row, -0.87, size, String.valueOf(row), "#a3adcc");
    }
    for (int column = 0; column < columns; column++) {
      text(-0.87, column, size, String.valueOf(column), "#a3adcc");
    }
  }

  /** Runs some drawing under a mask, so that it shows only in some cells. */
  void within(Region cells, Runnable drawing) {
    pen.save();
    pen.beginPath();
    cells.forEach(cell -> pen.rect(cell.column(), cell.row(), 1, 1));
    pen.clip();
    drawing.run();
    pen.restore();
  }

  /** Fills a square with round corners, in the middle of a cell that may lie between others. */
  void tile(double row, double column, double size, String colour) {
    trace(row, column, size);
    fill(colour);
  }

  void outline(Cell cell, String colour) {
    trace(cell.row(), cell.column(), 0.94);
    stroke(colour, 0.06);
  }

  /** Draws a line round the outside of some cells. */
  void frame(Region cells, String colour) {
    for (Cell cell : cells) {
      for (Direction side : List.of(UP, DOWN, LEFT, RIGHT)) {
        if (!cells.contains(cell.step(side))) {
          bar(cell, side, 1, 0.06, colour);
        }
      }
    }
  }

  /** Draws some cells as one body with one outline, moved by a fraction of a cell. */
  void body(Collection<Cell> cells, Point shift, double inset, String colour, String edge) {
    fillJoined(cells, shift, inset, edge);
    fillJoined(cells, shift, inset + 0.08, colour);
  }

  /**
   * Fills each cell, each pair and each square of four, so that only the outer sides are set in.
   */
  private void fillJoined(Collection<Cell> cells, Point shift, double inset, String colour) {
    pen.beginPath();
    for (Cell cell : cells) {
      double x = cell.column() + shift.column() + inset;
      double y = cell.row() + shift.row() + inset;
      double side = 1 - 2 * inset;
      int right = cells.contains(cell.step(RIGHT)) ? 1 : 0;
      int down = cells.contains(cell.step(DOWN)) ? 1 : 0;
      pen.rect(x, y, side + right, side);
      pen.rect(x, y, side, side + down);
      if (cells.contains(cell.step(RIGHT).step(DOWN))) {
        pen.rect(x, y, side + right * down, side + right * down);
      }
    }
    fill(colour);
  }

  /** Draws the keyboard's cursor as four corner marks, which hide no outline. */
  void cursor(Point centre) {
    for (int down = -1; down <= 1; down += 2) {
      for (int right = -1; right <= 1; right += 2) {
        pen.beginPath();
        pen.moveTo(centre.column() + 0.2 * right, centre.row() + 0.38 * down);
        pen.lineTo(centre.column() + 0.38 * right, centre.row() + 0.38 * down);
        pen.lineTo(centre.column() + 0.38 * right, centre.row() + 0.2 * down);
        stroke(INK, columns / 80.0);
        stroke("#ffffff", columns / 160.0);
      }
    }
  }

  private void trace(double row, double column, double size) {
    double left = column + (1 - size) / 2;
    double top = row + (1 - size) / 2;
    pen.beginPath();
    pen.moveTo(left + size / 2, top);
    pen.arcTo(left + size, top, left + size, top + size, size / 6);
    pen.arcTo(left + size, top + size, left, top + size, size / 6);
    pen.arcTo(left, top + size, left, top, size / 6);
    pen.arcTo(left, top, left + size, top, size / 6);
    pen.closePath();
  }

  /**
   * Fills a regular shape with a corner at the top, and every other corner drawn in by {@code
   * dent}.
   */
  void shape(double row, double column, double radius, int corners, double dent, String colour) {
    pen.beginPath();
    for (int k = 0; k < corners; k++) {
      double reach = k % 2 == 0 ? radius : radius * (1 - dent);
      double angle = 2 * Math.PI * k / corners;
      pen.lineTo(column + 0.5 + reach * Math.sin(angle), row + 0.5 - reach * Math.cos(angle));
    }
    pen.closePath();
    fill(colour);
    stroke(colour, radius / 4);
  }

  void disc(double row, double column, double radius, String colour) {
    pen.beginPath();
    pen.arc(column + 0.5, row + 0.5, radius, 0, 2 * Math.PI);
    fill(colour);
  }

  /** Draws a bar along one side of a cell. */
  void bar(Cell cell, Direction side, double length, double width, String colour) {
    double x = cell.column() + 0.5 + side.columnStep() / 2.0;
    double y = cell.row() + 0.5 + side.rowStep() / 2.0;
    pen.beginPath();
    pen.moveTo(x - side.rowStep() * length / 2, y - side.columnStep() * length / 2);
    pen.lineTo(x + side.rowStep() * length / 2, y + side.columnStep() * length / 2);
    stroke(colour, width);
  }

  /** Draws an arrowhead. */
  void arrow(Point centre, Direction direction, double size, String colour) {
    pen.beginPath();
    for (int across = -1; across <= 1; across++) {
      Point point = centre.moved(direction, size * (0.5 - Math.abs(across)));
      pen.lineTo(
          point.column() + direction.rowStep() * across * size,
          point.row() + direction.columnStep() * across * size);
    }
    stroke(colour, 0.035 + size / 6);
  }

  /** Draws a line through some cells, {@code shift} down and to the right of their centres. */
  void line(List<Cell> cells, double shift, String colour) {
    pen.beginPath();
    cells.forEach(cell -> pen.lineTo(cell.column() + 0.5 + shift, cell.row() + 0.5 + shift));
    stroke(colour, 0.075);
  }

  /** Browsers will not set tiny fonts, so this one is large and scaled down. */
  void text(double row, double column, double size, String text, String colour) {
    pen.save();
    pen.translate(column + 0.5, row + 0.5);
    pen.scale(size / 40, size / 40);
    pen.setFont("700 40px system-ui, sans-serif");
    pen.setTextAlign("center");
    pen.setFillStyle(colour);
    pen.fillText(text, 0, 14.5);
    pen.restore();
  }

  private void fill(String colour) {
    pen.setFillStyle(colour);
    pen.fill();
  }

  private void stroke(String colour, double width) {
    pen.setStrokeStyle(colour);
    pen.setLineWidth(width);
    pen.stroke();
  }
}
