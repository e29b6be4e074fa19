package playground;

import static io.github.gridphysics.core.CellPredicate.is;
import static io.github.gridphysics.reachability.RemovalPolicy.crane;
import static io.github.gridphysics.reachability.RemovalPolicy.forklift;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.reachability.Removal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A warehouse to plan and to empty. What it says about the chosen load always comes from the
 * current floor.
 */
final class DepotSession implements Controls {
  private static final String PROBLEM =
      "Choose a load to ask for its letter. The contest problem asks for A by forklift, B by crane, and A again, which leaves 11.";

  /** What a tap on a load does, when no brush is chosen. */
  enum Action {
    FORKLIFT,
    CRANE,
    ROUTE
  }

  /** A request that has been served, for the animation. */
  record Delivery(DepotSurvey before, List<Cell> loads, boolean byCrane) {}

  private final History<DepotFloor> history = new History<>();
  private final Timeline timeline;
  private final Consumer<Delivery> show;
  private DepotSurvey survey = new DepotSurvey(DepotFloor.problem());
  private Action action = Action.FORKLIFT;
  private @Nullable DepotBrush brush;
  private char letter = 'A';
  private Cell chosen = new Cell(2, 6);
  private @Nullable DepotFloor beforeStroke;
  private String message = PROBLEM;
  private String activity = "";

  DepotSession(Timeline timeline, Consumer<Delivery> show) {
    this.timeline = timeline;
    this.show = show;
  }

  DepotSurvey survey() {
    return survey;
  }

  @Override
  public Grid<Character> board() {
    return survey.floor.stock();
  }

  void use(Action next) {
    action = next;
    brush = null;
  }

  void use(DepotBrush next) {
    brush = next;
  }

  void setLetter(char next) {
    letter = next;
  }

  /** Changes the floor, and drops whatever was shown or said about the old one. */
  private void setFloor(DepotFloor floor) {
    if (!floor.equals(survey.floor)) {
      survey = new DepotSurvey(floor);
      timeline.clear();
      message = floor.equals(DepotFloor.problem()) ? PROBLEM : loadsLeft();
    }
  }

  private String loadsLeft() {
    return Words.count(survey.loads().size(), "load") + " left.";
  }

  void reset() {
    history.record(survey.floor, DepotFloor.problem());
    setFloor(DepotFloor.problem());
    message = PROBLEM;
  }

  boolean canUndo() {
    return history.canUndo();
  }

  @Override
  public void undo() {
    history.undo().ifPresent(this::setFloor);
  }

  @Override
  public boolean takesDragFrom(Point point) {
    return brush != null;
  }

  @Override
  public boolean usesCorners() {
    return brush == DepotBrush.RACK;
  }

  @Override
  public void update(Stroke stroke) {
    if (brush != null && !stroke.isRepeatedTap()) {
      beforeStroke = beforeStroke == null ? survey.floor : beforeStroke;
      setFloor(brush.draw(beforeStroke, stroke, letter));
    }
  }

  @Override
  public void finish(Stroke stroke) {
    Cell cell = stroke.start().cell();
    if (beforeStroke != null) {
      history.record(beforeStroke, survey.floor);
      beforeStroke = null;
    } else if (brush == null
        && stroke.isTap()
        && !stroke.isRepeatedTap()
        && board().contains(cell)) {
      tap(cell);
    }
  }

  private void tap(Cell cell) {
    timeline.clear();
    if (!survey.floor.hasLoad(cell)) {
      message = "There is no load at " + Words.name(cell) + ".";
    } else if (action == Action.ROUTE) {
      chosen = cell;
      message = "The route stays on this load. Draw on the floor, and watch it change.";
    } else {
      request(cell, action == Action.CRANE);
    }
  }

  private void request(Cell cell, boolean byCrane) {
    DepotSurvey before = survey;
    char wanted = board().get(cell);
    Removal<Character> removal = before.fetch(wanted, byCrane ? crane() : forklift());
    setFloor(before.floor.withStock(removal.grid()));
    history.record(before.floor, survey.floor);
    List<Cell> left = board().select(is(wanted)).stream().toList();
    if (!left.isEmpty()) {
      chosen = left.contains(cell) ? cell : left.get(0);
    }
    String machine = byCrane ? "The crane" : "The forklift";
    int taken = removal.removed().size();
    activity = machine + " is fetching " + wanted + ".";
    message =
        machine
            + " took "
            + taken
            + " of "
            + (taken + left.size())
            + " "
            + wanted
            + ". "
            + loadsLeft()
            + (left.stream().anyMatch(survey::canFetch)
                ? " That has uncovered more, so ask again."
                : "");
    show.accept(new Delivery(before, removal.removedCells(0), byCrane));
  }

  @Override
  public void cancel() {
    if (beforeStroke != null) {
      setFloor(beforeStroke);
      beforeStroke = null;
    }
  }

  Optional<Cell> chosenLoad() {
    return Optional.of(chosen).filter(survey.floor::hasLoad);
  }

  String status() {
    return timeline.scenesLeft() > 0 ? activity : message;
  }

  /** Returns the sentence about the chosen load. It waits for the animation to end. */
  String detail() {
    return timeline.scenesLeft() > 0
        ? ""
        : chosenLoad()
            .map(load -> survey.report(load).text())
            .orElse("Use Route to choose a load, and see the way to it.");
  }

  @Override
  public String describe(Cell cell) {
    DepotFloor floor = survey.floor;
    return (floor.hasLoad(cell) ? "load " + board().get(cell) : "free floor")
        + (floor.isSlow(cell) ? ", slow" : "")
        + floor.arrowAt(cell).map(direction -> ", one-way " + Words.name(direction)).orElse("")
        + floor.sidesWithRacks(cell).stream()
            .map(side -> ", rack " + Words.name(side))
            .collect(Collectors.joining());
  }
}
