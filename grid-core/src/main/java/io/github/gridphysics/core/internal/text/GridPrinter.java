package io.github.gridphysics.core.internal.text;

import com.google.common.base.Strings;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.bits.RowCodec;
import java.util.List;

/** Draws a grid as text. */
public final class GridPrinter {
  private GridPrinter() {}

  /**
   * Draws planes of codes. Values of one character have no space between them, unless {@code
   * alwaysApart} is true.
   */
  public static String print(Layout layout, long[][] planes, List<?> palette, boolean alwaysApart) {
    String[] labels = new String[palette.size()];
    int widest = 0;
    boolean compact = !alwaysApart;
    for (int code = 0; code < labels.length; code++) {
      labels[code] = String.valueOf(palette.get(code));
      widest = Math.max(widest, width(labels[code]));
      compact &= width(labels[code]) == 1;
    }
    for (int code = 0; code < labels.length; code++) {
      labels[code] =
          Strings.padStart(labels[code], labels[code].length() + widest - width(labels[code]), ' ');
    }
    String separator = compact ? "" : " ";
    StringBuilder text = new StringBuilder(layout.cells() + layout.rows());
    RowCodec.forEachRow(
        layout,
        planes,
        (row, codes) -> {
          text.append(row == 0 ? "" : "\n").append(labels[codes[0]]);
          for (int column = 1; column < layout.columns(); column++) {
            text.append(separator).append(labels[codes[column]]);
          }
        });
    return text.toString();
  }

  private static int width(String label) {
    return label.codePointCount(0, label.length());
  }
}
