package io.github.gridphysics.core.internal.storage;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Strings;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.internal.bits.Layout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Moves a user's own objects in an array beside a grid. It takes them all out, and then puts them
 * all down.
 */
public final class PieceMover {
  private PieceMover() {}

  /**
   * Makes the given moves. A piece whose end is null is dropped. If the array does not fit the
   * grid, this throws before it changes anything.
   */
  public static <S, M> void move(
      @Nullable S[][] pieces,
      Layout layout,
      Collection<M> moves,
      Function<M, Cell> from,
      Function<M, @Nullable Cell> to) {
    checkFits(pieces, layout);
    List<@Nullable S> lifted = new ArrayList<>(moves.size());
    for (M move : moves) {
      Cell start = from.apply(move);
      lifted.add(pieces[start.row()][start.column()]);
      pieces[start.row()][start.column()] = null;
    }
    int next = 0;
    for (M move : moves) {
      Cell end = to.apply(move);
      S piece = lifted.get(next++);
      if (end != null) {
        pieces[end.row()][end.column()] = piece;
      }
    }
  }

  private static void checkFits(@Nullable Object[][] pieces, Layout layout) {
    checkNotNull(pieces, "pieces is null");
    checkArgument(
        pieces.length == layout.rows(),
        "the length of pieces is %s, but must be %s, the number of rows",
        pieces.length,
        layout.rows());
    for (int row = 0; row < pieces.length; row++) {
      @Nullable Object[] line = checkNotNull(pieces[row], "pieces[%s] is null", row);
      if (line.length != layout.columns()) {
        throw new IllegalArgumentException(
            Strings.lenientFormat(
                "the length of pieces[%s] is %s, but must be %s, the number of columns",
                row, line.length, layout.columns()));
      }
      if (line.getClass() != pieces[0].getClass()) {
        throw new IllegalArgumentException(
            Strings.lenientFormat(
                "pieces[%s] is a %s, but must be a %s, as pieces[0] is",
                row, line.getClass().getSimpleName(), pieces[0].getClass().getSimpleName()));
      }
    }
  }
}
