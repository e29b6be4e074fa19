package io.github.gridphysics.examples.cli;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.is;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.Grid;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.List;

/** Draws boards as tiles. It sets the pixels itself, and so needs no display and no fonts. */
final class BoardPainter {
  private static final int PREFERRED_PIXELS = 512;
  private static final int SMALLEST_TILE = 3;
  private static final int LARGEST_TILE = 32;

  /** A to Z, 3 pixels by 5: an octal digit for each row from the top. */
  private static final int[] GLYPHS = {
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447,
        057755,
    065555, 025552, 065644, 025573, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222,
        071247
  };

  /** 0 to 9, likewise. */
  private static final int[] DIGITS = {
    075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717
  };

  private static final IndexColorModel PALETTE = palette();

  private final int tile;
  private final int width;
  private final int height;
  private final boolean lettered;

  /**
   * Prepares for boards up to this size. {@code lettered} writes each letter or number on its tile.
   */
  BoardPainter(int rows, int columns, boolean lettered) {
    tile =
        Ints.constrainToRange(
            PREFERRED_PIXELS / Math.max(rows, columns), SMALLEST_TILE, LARGEST_TILE);
    width = columns * tile + 1;
    height = rows * tile + 1;
    this.lettered = lettered;
  }

  private static IndexColorModel palette() {
    int[] colours = new int[256];
    Arrays.setAll(colours, index -> index < 16 ? 0 : Colours.rgb(index));
    return new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
  }

  /** A tile that may lie between cells, or partly off the board. */
  record Sprite(String label, double row, double column) {}

  /** A bar along one side of a cell, such as a wall or a portal; or an arrow on its floor. */
  record Mark(Cell cell, Direction way, int colour, boolean arrow) {}

  /** Draws a board, standing on the bottom edge of the picture, and some sprites over it. */
  BufferedImage paint(Grid<?> board, List<Sprite> sprites) {
    return paint(board, sprites, List.of());
  }

  /** Draws a board with marks. Arrows lie on the empty cells, under the sprites. */
  BufferedImage paint(Grid<?> board, List<Sprite> sprites, List<Mark> marks) {
    byte[] pixels = new byte[width * height];
    Arrays.fill(pixels, (byte) Colours.BACKGROUND);
    Grid<String> labels = board.map(Object::toString);
    int top = height - board.rows() * tile;
    for (Cell cell : labels.select(all())) {
      paintTile(pixels, cell.column() * tile + 1, top + cell.row() * tile, labels.get(cell));
    }
    marks.stream()
        .filter(mark -> mark.arrow() && labels.get(mark.cell()).equals("."))
        .forEach(mark -> paintMark(pixels, top, mark));
    for (Sprite sprite : sprites) {
      paintTile(
          pixels,
          (int) Math.round(sprite.column() * tile) + 1,
          top + (int) Math.round(sprite.row() * tile),
          sprite.label());
    }
    // Holes mask the cells that pass them, and those that wait behind them to come in.
    for (Cell cell : labels.select(is("_"))) {
      square(
          pixels, cell.column() * tile + 1, top + cell.row() * tile - 1, tile, Colours.BACKGROUND);
    }
    marks.stream().filter(mark -> !mark.arrow()).forEach(mark -> paintMark(pixels, top, mark));
    BufferedImage image =
        new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, PALETTE);
    image.getRaster().setDataElements(0, 0, width, height, pixels);
    return image;
  }

  /**
   * Draws a line of dots across a cell: straight at its edge, or bent into a point at its middle.
   */
  private void paintMark(byte[] pixels, int top, Mark mark) {
    int dot = mark.arrow() ? 2 : 4;
    int half = mark.arrow() ? tile / 5 : (tile - dot) / 2;
    for (int across = -half; across <= half; across++) {
      int along = mark.arrow() ? half / 2 - Math.abs(across) : (tile - 2) / 2;
      int x = mark.way().columnStep() * along + mark.way().rowStep() * across;
      int y = mark.way().rowStep() * along + mark.way().columnStep() * across;
      square(
          pixels,
          mark.cell().column() * tile + (tile - dot) / 2 + x,
          top + mark.cell().row() * tile + (tile - dot) / 2 + y,
          dot,
          mark.colour());
    }
  }

  private void paintTile(byte[] pixels, int x, int y, String label) {
    square(pixels, x, y, tile - 1, Colours.of(label));
    int dot = tile / 8 - label.length() / 2;
    int left = x + (tile - 1 - (4 * label.length() - 1) * dot) / 2;
    int top = y + (tile - 1 - 5 * dot) / 2;
    for (int k = 0; lettered && k < label.length() && !label.equals("0"); k++) {
      int glyph = glyph(label.charAt(k));
      for (int i = 0; i < 15; i++) {
        if (((glyph >> (14 - i)) & 1) != 0) {
          square(pixels, left + (4 * k + i % 3) * dot, top + i / 3 * dot, dot, Colours.BACKGROUND);
        }
      }
    }
  }

  private static int glyph(char symbol) {
    if (symbol >= '0' && symbol <= '9') {
      return DIGITS[symbol - '0'];
    }
    return symbol >= 'A' && symbol <= 'Z' ? GLYPHS[symbol - 'A'] : 0;
  }

  /** Draws the part of a square that is in the picture. */
  private void square(byte[] pixels, int x, int y, int side, int colour) {
    int from = Ints.constrainToRange(x, 0, width);
    int to = Ints.constrainToRange(x + side, 0, width);
    for (int row = Math.max(y, 0); row < Math.min(y + side, height); row++) {
      Arrays.fill(pixels, row * width + from, row * width + to, (byte) colour);
    }
  }
}
