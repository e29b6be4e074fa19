package io.github.gridphysics.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.gridphysics.core.internal.base.Checks;
import io.github.gridphysics.core.internal.base.Facade;
import io.github.gridphysics.core.internal.base.Internals;
import io.github.gridphysics.core.internal.base.Unsaved;
import io.github.gridphysics.core.internal.bits.Layout;
import io.github.gridphysics.core.internal.geometry.BuilderCalls;
import io.github.gridphysics.core.internal.geometry.Jumps;
import io.github.gridphysics.core.internal.geometry.Passages;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The thin walls, one-way steps, portals, lifts and wrapped edges of a level. It says where a step
 * from each cell leads.
 *
 * <pre>{@code
 * Topology level = Topology.builder(3, 2)            A | B
 *     .wall(new Cell(0, 0), RIGHT)                   C   D
 *     .portal(new Cell(2, 0), DOWN, new Cell(0, 1))  E   F
 *     .build();                                      '-> B
 * }</pre>
 *
 * <p>Gravity, pushing, groupings, line matchers and flood fills take a topology as an option. They
 * then throw {@link IllegalArgumentException} for a grid of another size. To save a topology, use
 * {@link #toText} and {@link #parse}.
 *
 * <p>An <i>ordinary step</i> leads to the neighbour on that side, {@code from.step(way)}. A step
 * that leads anywhere else, through a portal or across a wrapped edge, is a <i>teleport</i>.
 *
 * <p>A topology is immutable, and two are equal if their texts are. Jackson writes and reads it as
 * that text, in one string.
 *
 * <p>It takes a few bytes a cell, and more for each portal, link or step across a wrapped edge.
 *
 * @since 1.2
 */
@SuppressWarnings("exports") // The superclass has no members that a user can see.
public final class Topology extends Facade<Passages> {
  private final BuilderCalls calls;

  private Topology(BuilderCalls calls) {
    super(calls.build());
    this.calls = calls.copy();
  }

  /**
   * Returns a builder that starts as an ordinary grid, with no walls or portals.
   *
   * @throws IllegalArgumentException if no grid can have this size
   */
  public static Builder builder(int rows, int columns) {
    return new Builder(new BuilderCalls(Layout.of(rows, columns)));
  }

  /**
   * Reads a topology that {@link #toText} wrote, or that a person typed. Each line is one builder
   * call, with the arguments in the builder's order. A cell is its row and then its column.
   *
   * <pre>{@code
   * size 3 4
   * wrap RIGHT
   * wall 1 1 DOWN
   * forbid 2 3 LEFT
   * portal 2 0 DOWN 0 3
   * link 0 0 1 3 2
   * }</pre>
   *
   * <ul>
   *   <li>{@code size} comes first, and only once. The other lines may come in any order.
   *   <li>Words may be in any letter case. Numbers are ASCII digits.
   *   <li>White space, commas and semicolons separate words.
   *   <li>Any line end will do. Lines with no words, and a byte-order mark, are ignored.
   * </ul>
   *
   * <p>A text reads the same in every later release. Time and memory are in proportion to the text,
   * plus what the builder needs for that size.
   *
   * @throws GridFormatException for any fault in the text, with its line. That includes a cell off
   *     the grid, and a size past the limits.
   * @since 1.3
   */
  public static Topology parse(CharSequence text) {
    return TopologyText.read(checkNotNull(text, "text is null").toString());
  }

  /**
   * Returns this topology as text, for {@link #parse} to read back. Lines are joined by {@code \n}.
   *
   * <p>Nothing is lost: the topology that is read back behaves in the same way, also after more
   * builder calls, and writes the same text. Where the order of the builder's calls does not
   * matter, it does not change the text.
   *
   * <p>It costs a few passes, plus the length of the text.
   *
   * @since 1.3
   */
  public String toText() {
    return TopologyText.write(calls);
  }

  @JsonCreator
  private static Topology fromJson(String text) {
    return parse(text);
  }

  @JsonValue
  private String toJson() {
    return toText();
  }

  /**
   * Returns a builder that starts as this topology, for example to add a wall during a game. Calls
   * on it act as if they had been added to the original calls. This topology does not change.
   *
   * <p>It costs a few passes, plus what the original calls cost.
   *
   * @since 1.3
   */
  public Builder toBuilder() {
    return new Builder(calls.copy());
  }

  /** Returns the number of rows. */
  public int rows() {
    return calls.layout().rows();
  }

  /** Returns the number of columns. */
  public int columns() {
    return calls.layout().columns();
  }

  /**
   * Returns where a step leads, or nothing at a wall or an edge. The time is logarithmic in the
   * number of portals.
   *
   * @throws IndexOutOfBoundsException if {@code from} is off the grid
   */
  public Optional<Cell> step(Cell from, Direction way) {
    checkNotNull(way, "way is null");
    int to = Internals.of(this).step(calls.layout().checkedIndex("from", from), way);
    return to == Passages.NOWHERE ? Optional.empty() : Optional.of(calls.layout().cell(to));
  }

  /**
   * Returns the targets of a cell's links, in reading order, with the cost of each link. The time
   * for each is logarithmic in the number of links.
   *
   * @throws IndexOutOfBoundsException if {@code from} is off the grid
   */
  public Map<Cell, Integer> links(Cell from) {
    int index = calls.layout().checkedIndex("from", from);
    Jumps jumps = Internals.of(this).jumps();
    ImmutableMap.Builder<Cell, Integer> links = ImmutableMap.builder();
    for (int k = 0, jump = jumps.from(index, 0); jump >= 0; jump = jumps.from(index, ++k)) {
      if (jumps.linkCost(jump) > 0) {
        links.put(calls.layout().cell(jumps.target(jump)), jumps.linkCost(jump));
      }
    }
    return links.build();
  }

  /**
   * Returns whether the other object is a topology with the same {@linkplain #toText text}. Equal
   * topologies behave the same, but different calls may also build topologies that behave the same.
   * It costs a few passes, plus the number of portals and links.
   *
   * @since 2.0
   */
  @Override
  public boolean equals(@Nullable Object object) {
    return object == this || (object instanceof Topology other && calls.equals(other.calls));
  }

  /**
   * Returns a hash of the calls that built this topology, at the cost of {@link #equals}.
   *
   * @since 2.0
   */
  @Override
  public int hashCode() {
    return calls.hashCode();
  }

  @Override
  public String toString() {
    return "Topology{grid="
        + calls.layout()
        + ", plain="
        + Internals.of(this).isOrdinaryGrid()
        + "}";
  }

  /**
   * Builds a topology. The order of the calls does not matter, with two exceptions:
   *
   * <ul>
   *   <li>A later portal for the same step replaces an earlier one.
   *   <li>A later link between the same two cells replaces an earlier one.
   * </ul>
   *
   * <p>A cell off the grid throws {@link IndexOutOfBoundsException}. A builder is not thread-safe.
   *
   * @since 1.2
   */
  public static final class Builder extends Unsaved {
    private final Layout layout;
    private final BuilderCalls calls;

    private Builder(BuilderCalls calls) {
      this.layout = calls.layout();
      this.calls = calls;
    }

    /**
     * Puts a thin wall on one side of a cell. No step crosses it, in either direction. On the edge
     * of the grid, it stops a flood fill from coming in there, or closes a wrapped edge at that
     * cell.
     */
    @CanIgnoreReturnValue
    public Builder wall(Cell cell, Direction side) {
      checkNotNull(side, "side is null");
      calls.wall(layout.checkedIndex("cell", cell), side);
      return this;
    }

    /** Closes one step, and leaves the opposite step open. Use it for one-way aisles. */
    @CanIgnoreReturnValue
    public Builder forbid(Cell from, Direction way) {
      checkNotNull(way, "way is null");
      calls.forbid(layout.checkedIndex("from", from), way);
      return this;
    }

    /**
     * Makes one step lead to {@code to}, even if a wall or {@link #forbid} would close that step. A
     * portal is one-way: for the way back, add another.
     */
    @CanIgnoreReturnValue
    public Builder portal(Cell from, Direction way, Cell to) {
      checkNotNull(way, "way is null");
      checkNotNull(to, "to is null");
      calls.portal(layout.checkedIndex("from", from), way, layout.checkedIndex("to", to));
      return this;
    }

    /**
     * Adds a one-way connection between any two cells, such as stairs or a lift. Only flood fills
     * use links. Taking the link costs {@code cost}, instead of the cost of entering {@code to}.
     *
     * <p>The time is logarithmic in the number of links.
     *
     * @throws IllegalArgumentException if {@code cost} is below 1
     */
    @CanIgnoreReturnValue
    public Builder link(Cell from, Cell to, int cost) {
      checkNotNull(to, "to is null");
      int start = layout.checkedIndex("from", from);
      Checks.checkAtLeast("cost", cost, 1);
      calls.link(start, layout.checkedIndex("to", to), cost);
      return this;
    }

    /**
     * Joins a side to the opposite side, in both directions. A flood fill does not come in from
     * outside on either side.
     */
    @CanIgnoreReturnValue
    public Builder wrap(Direction side) {
      calls.wrap(checkNotNull(side, "side is null"));
      return this;
    }

    /**
     * Returns the topology so far, in a few passes plus a sort of the portals and links. The
     * builder can still be used afterwards.
     */
    public Topology build() {
      return new Topology(calls);
    }

    @Override
    public String toString() {
      return "Topology.Builder{grid=" + layout + "}";
    }
  }
}
