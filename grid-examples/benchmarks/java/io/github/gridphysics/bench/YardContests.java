package io.github.gridphysics.bench;

import static io.github.gridphysics.core.CellPredicate.all;
import static io.github.gridphysics.core.CellPredicate.anyOf;
import static io.github.gridphysics.core.CellPredicate.in;
import static io.github.gridphysics.core.CellPredicate.inRows;
import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.core.CellPredicate.where;
import static io.github.gridphysics.core.CellPredicate.whereAt;
import static io.github.gridphysics.core.Direction.DOWN;
import static io.github.gridphysics.core.Direction.LEFT;
import static io.github.gridphysics.core.Direction.RIGHT;
import static io.github.gridphysics.core.Direction.UP;
import static io.github.gridphysics.core.Neighborhood.FOUR;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import com.google.common.collect.Iterables;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Grouping;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.core.Topology;
import io.github.gridphysics.reachability.FloodFill;
import io.github.gridphysics.reachability.Removal;
import io.github.gridphysics.reachability.Remover;
import io.github.gridphysics.reachability.Request;
import io.github.gridphysics.reachability.Trip;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A planner's questions about a container yard, shapes, and long runs with everyday options. */
final class YardContests {
  private static final int ROWS = 40;
  private static final int COLUMNS = 60;
  private static final int YARDS = 64;
  private static final List<Cell> GATES = List.of(new Cell(0, 0), new Cell(ROWS - 1, COLUMNS - 1));
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private final List<Grid<Integer>> yards =
      IntStream.range(0, YARDS).mapToObj(YardContests::yard).toList();
  private final List<PlainYard> plain;
  private final Remover<Integer> remover;

  private YardContests(boolean oneWay) {
    Topology topology = lanes(oneWay);
    plain = yards.stream().map(yard -> new PlainYard(yard, topology, GATES)).toList();
    remover =
        Remover.withEmpty(0)
            .fixed(is(-1))
            .bodies(Grouping.sameValue(FOUR))
            .access(
                FloodFill.through(is(0))
                    .fromDoors(in(Region.of(ROWS, COLUMNS, GATES)))
                    .topology(topology));
  }

  /** Returns the lanes between the blocks of a yard. */
  static Topology lanes(boolean oneWay) {
    Topology.Builder lanes = Topology.builder(ROWS, COLUMNS);
    for (int k = 1; oneWay && k < COLUMNS; k++) {
      lanes.forbid(new Cell(0, k), LEFT).forbid(new Cell(ROWS - 1, k - 1), RIGHT);
      for (int row = 1; k % 12 == 0 && row < ROWS; row++) {
        lanes.forbid(new Cell(k % 24 == 0 ? row - 1 : row, k), k % 24 == 0 ? DOWN : UP);
      }
    }
    return lanes.build();
  }

  static void addTo(Map<String, Supplier<Contest>> all) {
    all.put("Yard: all that can be fetched, one-way", () -> new YardContests(true).fetchable());
    all.put("Yard: a trip in and out, one-way", () -> new YardContests(true).trip());
    all.put("Yard: digging out a load, two-way", () -> new YardContests(false).digOut());
    all.put("Yard: the grid after a forklift step", () -> new YardContests(true).gridAfter());
    all.put("Where a 2x3 unit fits, 512x512", YardContests::placements);
    FloodFill<Character> floor = FloodFill.through(is('.'));
    all.put("1000 requests by anyOf", () -> requests(floor, letter -> anyOf(letter, '?')));
    all.put("1000 requests by where", () -> requests(floor, letter -> where(letter::equals)));
    all.put(
        "1000 requests, three open sides",
        () -> requests(floor.fromSides(UP, LEFT, RIGHT), CellPredicate::is));
    all.put(
        "1000 requests, a row of doors",
        () -> requests(floor.fromDoors(inRows(0, 1)), CellPredicate::is));
  }

  /** Returns about 700 containers of 1, 2 and 4 cells, and a few walls, in blocks between lanes. */
  static Grid<Integer> yard(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Grid<Integer> yard = Grid.filled(ROWS, COLUMNS, 0);
    Region free =
        yard.select(
            whereAt(
                (row, column, id) ->
                    row % (ROWS - 1) != 0 && column % 12 != 0 && column != COLUMNS - 1));
    Grid.Builder<Integer> ids = yard.toBuilder();
    for (int id = 1; id <= 5000; id++) {
      int length = Math.max(1, 2 * random.nextInt(3));
      Region shape = random.nextBoolean() ? Region.all(1, length) : Region.all(length, 1);
      Cell corner = new Cell(random.nextInt(ROWS), random.nextInt(COLUMNS));
      if (free.fits(shape, corner.row(), corner.column())
          && (length > 1 || random.nextInt(3) == 0)) {
        Region covered = Region.of(ROWS, COLUMNS, corner).stamp(shape);
        int value = random.nextInt(12) == 0 ? -1 : id;
        covered.forEach(cell -> ids.set(cell.row(), cell.column(), value));
        free = free.difference(covered);
      }
    }
    return ids.build();
  }

  /** Returns a container of each yard that can be fetched now, or one that cannot. */
  private List<Cell> targets(boolean fetchable) {
    SplittableRandom random = new SplittableRandom(-1);
    return yards.stream()
        .map(
            yard -> {
              Region free = remover.remove(yard, all(), forklift()).removed();
              Region cells = fetchable ? free : yard.select(where(id -> id > 0)).difference(free);
              return Iterables.get(cells, random.nextInt(cells.size()));
            })
        .toList();
  }

  private Contest fetchable() {
    return new Contest(YARDS)
        .add(
            "LIBRARY",
            i -> remover.remove(yards.get(i), all(), forklift()).removed().size(),
            cells -> cells)
        .add("LOOP", i -> plain.get(i).fetchable(), cells -> cells);
  }

  private Contest gridAfter() {
    return new Contest(YARDS)
        .add("LIBRARY", i -> remover.remove(yards.get(i), all(), forklift()).grid(), null);
  }

  private Contest trip() {
    List<Cell> loads = targets(true);
    Function<Trip, Object> lengths =
        trip -> List.of(trip.cost(), trip.in().size(), trip.out().size());
    return new Contest(YARDS)
        .add("LIBRARY", i -> remover.trip(yards.get(i), loads.get(i)).orElseThrow(), lengths)
        .add("LOOP", i -> plain.get(i).trip(loads.get(i)), lengths);
  }

  private Contest digOut() {
    List<Cell> loads = targets(false);
    return new Contest(YARDS)
        .add(
            "LIBRARY",
            i ->
                remover
                    .digOut(yards.get(i), loads.get(i), forklift())
                    .map(Removal::steps)
                    .orElse(0),
            steps -> steps)
        .add("LOOP", i -> plain.get(i).digOut(loads.get(i)), List::size);
  }

  private static Contest placements() {
    Inputs in = new Inputs(1, random -> Inputs.noise(512, 512, ".........#", random));
    Region free = in.grid(0).select(is('.'));
    Region unit = Region.all(2, 3);
    return in.contest()
        .add("LIBRARY", i -> free.placements(unit), fits -> fits)
        .add("LOOP", i -> placements(in.chars(0)), fits -> Grid.copyOf(fits).select(is(true)));
  }

  /** Counts the free columns in a row, for each pair of rows. */
  private static boolean[][] placements(char[][] cells) {
    boolean[][] fits = new boolean[cells.length][cells[0].length];
    for (int row = 0; row + 1 < cells.length; row++) {
      char[] upper = cells[row];
      char[] lower = cells[row + 1];
      for (int column = upper.length - 1, run = 0; column >= 0; column--) {
        run = (run + 1) & ((((upper[column] ^ '.') | (lower[column] ^ '.')) - 1) >> 31);
        fits[row][column] = run >= 3;
      }
    }
    return fits;
  }

  private static Contest requests(
      FloodFill<Character> access, Function<Character, CellPredicate<Character>> cells) {
    Inputs in = new Inputs(1, random -> Inputs.noise(1000, 1000, LETTERS, random));
    Remover<Character> remover = Remover.withEmpty('.');
    Remover<Character> withOptions = remover.access(access);
    List<Request<Character>> usual = requestsBy(CellPredicate::is);
    List<Request<Character>> asked = requestsBy(cells);
    return in.contest()
        .add("LIBRARY", i -> withOptions.removeInOrder(in.grid(i), asked).grid(), null)
        .add("NO_OPTIONS", i -> remover.removeInOrder(in.grid(i), usual).grid(), null);
  }

  private static List<Request<Character>> requestsBy(
      Function<Character, CellPredicate<Character>> cells) {
    SplittableRandom random = new SplittableRandom(-1);
    return Stream.generate(
            () ->
                Request.of(
                    cells.apply(LETTERS.charAt(random.nextInt(LETTERS.length()))),
                    random.nextInt(10) == 0 ? crane() : forklift()))
        .limit(1000)
        .toList();
  }
}
