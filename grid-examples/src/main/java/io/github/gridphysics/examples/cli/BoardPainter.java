package io.github.gridphysics.examples.cli;

import com.google.common.primitives.Ints;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grids;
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

  private static final IndexColorModel PALETTE = palette();

  private final int tile;
  private final int width;
  private final int height;
  private final boolean lettered;

  /** Prepares for boards up to this size. {@code lettered} writes each letter on its tile. */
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

  /** Draws a board, standing on the bottom edge of the picture. */
  BufferedImage paint(Grid<?> board) {
    byte[] pixels = new byte[width * height];
    Arrays.fill(pixels, (byte) Colours.BACKGROUND);
    char[][] symbols = Grids.toChars(board.map(value -> value.toString().charAt(0)));
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        paintTile(
            pixels, column * tile + 1, height - (board.rows() - row) * tile, symbols[row][column]);
      }
    }
    BufferedImage image =
        new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, PALETTE);
    image.getRaster().setDataElements(0, 0, width, height, pixels);
    return image;
  }

  private void paintTile(byte[] pixels, int x, int y, char symbol) {
    square(pixels, x, y, tile - 1, Colours.of(symbol));
    int dot = tile / 8;
    if (lettered && symbol >= 'A' && symbol <= 'Z') {
      int left = x + (tile - 1 - 3 * dot) / 2;
      int top = y + (tile - 1 - 5 * dot) / 2;
      for (int i = 0; i < 15; i++) {
        if (((GLYPHS[symbol - 'A'] >> (14 - i)) & 1) != 0) {
          square(pixels, left + i % 3 * dot, top + i / 3 * dot, dot, Colours.BACKGROUND);
        }
      }
    }
  }

  private void square(byte[] pixels, int x, int y, int side, int colour) {
    for (int start = y * width + x; start < (y + side) * width; start += width) {
      Arrays.fill(pixels, start, start + side, (byte) colour);
    }
  }
}
