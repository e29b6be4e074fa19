package io.github.gridphysics.gravity.internal.flow;

import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;

import io.github.gridphysics.core.Direction;
import io.github.gridphysics.core.internal.bits.Bits;
import io.github.gridphysics.core.internal.bits.Shape;
import io.github.gridphysics.core.internal.geometry.Passages;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a cell may slide on any lanes, if there is a gap. A slide is judged in the cell's own
 * direction, and needs both ways round the corner to be plain steps, or one whose corner is not
 * fixed.
 *
 * <pre>{@code
 * A > .     A | .     A | .     A | .
 * v   v     v         v         -
 * . > o     . > o     # > o     . > o
 * slides    slides    stays     stays
 * }</pre>
 */
final class SlideRoutes {
  private final Segments segments;
  private final Passages passages;
  private final Shape shape;
  private final boolean mirrored;

  /** For each index, the name of its cell if that has slid, or 0. It is null until one has. */
  private int @Nullable [] names;

  private int lastName;

  /** Each name, and then a place that it has slid into. Only turns and portals make circles. */
  private final @Nullable Set<Long> slidInto;

  SlideRoutes(Segments segments, boolean mirrored, boolean mayCircle) {
    this.segments = segments;
    this.mirrored = mirrored;
    passages = segments.lanes.passages;
    shape = passages.shape();
    slidInto = mayCircle ? new HashSet<>() : null;
  }

  /** Returns the first side of a direction, or the other. */
  Direction side(Direction way, boolean first) {
    Direction left =
        switch (way) {
          case DOWN -> LEFT;
          case LEFT -> UP;
          case UP -> RIGHT;
          case RIGHT -> DOWN;
        };
    return first != mirrored ? left : left.opposite();
  }

  /** Returns whether a cell may go on and to one side, into a place that is on the grid. */
  boolean leads(int from, Direction way, Direction side) {
    int ahead = from + shape.offset(way);
    int beside = from + shape.offset(side);
    int to = ahead + shape.offset(side);
    boolean byAhead = passages.isPlain(from, way) && passages.isPlain(ahead, side);
    boolean byBeside = passages.isPlain(from, side) && passages.isPlain(beside, way);
    return segments.direction(to) == way
        && ((byAhead && (byBeside || Bits.get(segments.unfixed, ahead)))
            || (byBeside && Bits.get(segments.unfixed, beside)))
        && !(slidInto != null && names != null && slidInto.contains(key(names[from], to)));
  }

  /** Follows a cell that has moved in any way. */
  void follow(int from, int to) {
    if (names != null) {
      int name = names[from];
      names[from] = 0;
      names[to] = name;
    }
  }

  /** Notes that the cell now in a place has slid into it. */
  void noteSlide(int to) {
    if (slidInto != null) {
      names = names == null ? new int[shape.words() << 6] : names;
      names[to] = names[to] == 0 ? ++lastName : names[to];
      slidInto.add(key(names[to], to));
    }
  }

  private static long key(int name, int place) {
    // The product spreads the hash codes, which would be name ^ place.
    return (((long) name << 32) | place) * 0x9E3779B97F4A7C15L;
  }
}
