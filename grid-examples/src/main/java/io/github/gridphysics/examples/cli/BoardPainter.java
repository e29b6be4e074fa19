package io.github.gridphysics.examples.cli;

import static io.github.gridphysics.core.CellPredicate.all;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;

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

  /** Prepares for boards up to this size. */
  BoardPainter(int rows, int columns) {
    tile =
        Ints.constrainToRange(
            PREFERRED_PIXELS / Math.max(rows, columns), SMALLEST_TILE, LARGEST_TILE);
    width = columns * tile + 1;
    height = rows * tile + 1;
  }

  private static IndexColorModel palette() {
    int[] colours = new int[256];
    Arrays.setAll(colours, index -> index < 16 ? 0 : Colours.rgb(index));
    return new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
  }

  /** Draws a board, standing on the bottom edge of the picture. */
  BufferedImage paint(Grid<?> board, boolean lettered) {
    byte[] pixels = new byte[width * height];
    Arrays.fill(pixels, (byte) Colours.BACKGROUND);
    Grid<String> labels = board.map(Object::toString);
    for (Cell cell : labels.select(all())) {
      int x = cell.column() * tile + 1;
      int y = height - (board.rows() - cell.row()) * tile;
      square(pixels, x, y, tile - 1, Colours.of(labels.get(cell)));
      if (lettered && !labels.get(cell).equals("0")) {
        write(pixels, x, y, labels.get(cell));
      }
    }
    BufferedImage image =
        new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, PALETTE);
    image.getRaster().setDataElements(0, 0, width, height, pixels);
    return image;
  }

  private void write(byte[] pixels, int x, int y, String label) {
    int dot = tile / 8 - label.length() / 2;
    int left = x + (tile - 1 - (4 * label.length() - 1) * dot) / 2;
    int top = y + (tile - 1 - 5 * dot) / 2;
    for (int k = 0; k < label.length(); k++) {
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

  private void square(byte[] pixels, int x, int y, int side, int colour) {
    for (int row = y; row < y + side; row++) {
      Arrays.fill(pixels, row * width + x, row * width + x + side, (byte) colour);
    }
  }
}
