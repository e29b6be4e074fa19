import static io.github.gridphysics.core.CellPredicate.*;

import io.github.gridphysics.core.*;
import io.github.gridphysics.gravity.*;
import java.nio.file.*;
import java.util.*;

public class MyMatch3 {
  static final CellPredicate<Character> MOVABLE = anyOf('A', 'B', 'C', 'D', '*');
  static final CellPredicate<Character> ICED = anyOf('a', 'b', 'c', 'd');

  /** Stands in for your engine's sprite or actor. */
  record Sprite(int id, List<String> tweens) {}

  SlideGravity<Character> gravity =
      SlideGravity.withEmpty('.').fixed(ICED.or(is('#'))).holes(is('_'));
  Grid<Character> board;
  Sprite[][] sprites;
  int lastId;

  MyMatch3(Grid<Character> level) {
    board = level;
    sprites = new Sprite[level.rows()][level.columns()];
    level.select(MOVABLE.or(ICED)).forEach(this::createSprite);
  }

  void createSprite(Cell cell) {
    setSprite(cell, new Sprite(++lastId, new ArrayList<>()));
  }

  Sprite sprite(Cell cell) {
    return sprites[cell.row()][cell.column()];
  }

  void setSprite(Cell cell, Sprite sprite) {
    sprites[cell.row()][cell.column()] = sprite;
  }

  /** Prints each cell's kind, and the number of its sprite. */
  void print() {
    System.out.println(Grid.generate(board.rows(), board.columns(), (row, column) -> {
      Sprite sprite = sprites[row][column];
      return board.get(row, column) + (sprite == null ? "" : "" + sprite.id());
    }));
  }

  Random random = new Random(1);

  void refill() {
    Fall<Character> fall = Refiller.of(gravity)
        .refill(board, (row, column) -> "ABCD".charAt(random.nextInt(4)));
    board = fall.grid();
    fall.applyTo(sprites);
    fall.arrivals().forEach(arrival -> createSprite(arrival.to()));
    fall.moves().forEach(this::animate);
    fall.arrivals().forEach(this::animate);
  }

  void animate(Move move) {
    List<Cell> path = move.path();
    for (int tick = 1; tick < path.size(); tick++) {
      Cell to = path.get(tick);
      String tween = tick < move.entersAt() ? "stay hidden"
          : move.teleportsAt(tick) ? "jump to " + to.row() + "," + to.column()
          : to.equals(path.get(tick - 1)) ? "wait"
          : "glide to " + to.row() + "," + to.column();
      sprite(move.to()).tweens().add(tween);
    }
  }

  LineMatcher<Character> matcher = LineMatcher
      .of(MOVABLE.or(ICED), Neighborhood.FOUR, 3, Character::toUpperCase)
      .wild(is('*'));

  boolean play(Cell a, Cell b) {
    if (!matcher.swaps(board, MOVABLE).contains(CellSwap.of(a, b))) {
      return false;
    }
    board = board.swap(a, b);
    Sprite first = sprite(a);
    setSprite(a, sprite(b));
    setSprite(b, first);
    for (var swapped = List.of(a, b); board.count(matcher) > 0; swapped = List.of()) {
      clearMatches(swapped);
      System.out.println("Cleared:\n" + board);
      refill();
    }
    return true;
  }

  void clearMatches(List<Cell> swapped) {
    List<LineMatch> matches = matcher.find(board);
    Region iced = board.select(ICED);
    for (Cell cell : board.select(matcher)) {
      if (iced.contains(cell)) {
        board = board.with(cell, Character.toUpperCase(board.get(cell)));
      } else {
        board = board.with(cell, '.');
        setSprite(cell, null);
      }
    }
    for (LineMatch match : matches) {
      if (match.cells().size() >= 4) {
        Cell place = swapped.stream().filter(match.cells()::contains).findFirst()
            .orElse(match.cells().get(1)); // Later in a cascade, nothing was swapped.
        board = board.with(place, '*');
        createSprite(place);
      }
    }
  }

  void setTopology(Topology topology) {
    gravity = gravity.topology(topology);
    matcher = matcher.topology(topology);
  }

  static void save(Grid<Character> level, Topology topology, Path folder) throws Exception {
    Files.writeString(folder.resolve("board.txt"), level.toString());
    Files.writeString(folder.resolve("topology.txt"), topology.toText());
  }

  static MyMatch3 load(Path folder) throws Exception {
    var game = new MyMatch3(Grid.parse(Files.readString(folder.resolve("board.txt"))));
    game.setTopology(Topology.parse(Files.readString(folder.resolve("topology.txt"))));
    game.check();
    return game;
  }

  void check() {
    Region places = board.select(not(anyOf('#', '_')));
    var unused = gravity.settle(board.with(places, 'A')); // Throws if there is a ring.
    var refilled = Refiller.of(gravity).refill(board.with(places, '.'), (row, column) -> 'A');
    Region neverFilled = refilled.grid().select(is('.'));
    if (!neverFilled.isEmpty()) {
      throw new IllegalArgumentException("These cells never fill:\n" + neverFilled);
    }
  }

  public static void main(String[] args) throws Exception {
    Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "level-1"));
    save(
        Grid.of("CD_BcDA", "DB_aABA"),
        Topology.builder(2, 7).portal(new Cell(1, 1), Direction.DOWN, new Cell(0, 5)).build(),
        folder);
    System.out.println(Files.readString(folder.resolve("topology.txt")));

    MyMatch3 game = load(folder);
    CellSwap hint = game.matcher.swaps(game.board, MOVABLE).get(0);
    System.out.println("Hint: " + hint);
    game.play(hint.first(), hint.second());
    game.print();
  }
}
