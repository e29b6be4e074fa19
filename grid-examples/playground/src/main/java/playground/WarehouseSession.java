package playground;

import static io.github.gridphysics.core.CellPredicate.where;

import com.google.common.collect.ImmutableMap;
import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Grid;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.Trip;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A yard to plan and to empty. What it says about the chosen container comes from the current
 * floor.
 */
final class WarehouseSession implements Controls {
  private static final State START =
      new State(WarehouseFloor.example(), Optional.of(new Cell(3, 3)));
  private static final String INVITATION = "Choose a container to see how the truck gets it.";

  /** What a tap on a container does, when no brush is chosen. */
  enum Action {
    CHOOSE,
    CRANE
  }

  /** One container that leaves, for the animation. The crane needs no trip. */
  record Delivery(
      WarehouseSurvey before, WarehouseSurvey after, Region load, Optional<Trip> trip) {}

  /** All that Undo and Reset bring back. A container is chosen only while it is on the floor. */
  private record State(WarehouseFloor floor, Optional<Cell> chosen) {
    State {
      chosen = chosen.filter(floor::hasLoad);
    }
  }

  private final History<State> history = new History<>();
  private final Timeline timeline;
  private final Consumer<Delivery> show;
  private State state = START;
  private String message = INVITATION;
  private WarehouseSurvey survey = new WarehouseSurvey(START.floor);
  private Action action = Action.CHOOSE;
  private @Nullable WarehouseBrush brush;
  private Optional<Cell> cursor = Optional.empty();
  private Region shape = Region.all(1, 2);

  /** The floor as the unfinished stroke would leave it. */
  private WarehouseBrush.@Nullable Result draft;

  /** The floor from which the animation started. */
  private WarehouseFloor animated = START.floor;

  WarehouseSession(Timeline timeline, Consumer<Delivery> show) {
    this.timeline = timeline;
    this.show = show;
  }

  /** Returns the floor to draw. It has the unfinished stroke on it, unless that is the eraser's. */
  WarehouseSurvey survey() {
    WarehouseFloor shown =
        draft == null || brush == WarehouseBrush.ERASE ? state.floor : draft.floor();
    survey = shown.equals(survey.floor) ? survey : new WarehouseSurvey(shown);
    return survey;
  }

  /** Returns what the eraser would leave, if it is about to take anything. */
  Optional<WarehouseFloor> afterErasing() {
    if (brush != WarehouseBrush.ERASE) {
      return Optional.empty();
    }
    Optional<WarehouseFloor> left =
        draft == null
            ? cursor.map(cell -> WarehouseBrush.eraseAt(state.floor, cell))
            : Optional.of(draft.floor());
    return left.filter(floor -> !floor.equals(state.floor));
  }

  @Override
  public void aim(Optional<Cell> cell) {
    cursor = cell;
  }

  @Override
  public Grid<Character> board() {
    return survey().floor.stock();
  }

  void use(Action next) {
    action = next;
    brush = null;
  }

  void use(WarehouseBrush next) {
    brush = next;
  }

  void setShape(Region next) {
    shape = next;
  }

  /** Changes the floor as one step for Undo, and says what was done. */
  private void change(WarehouseFloor floor, String news) {
    State next = new State(floor, state.chosen);
    history.record(state, next);
    state = next;
    announce(news);
  }

  private void announce(String news) {
    message = news + Words.count(state.floor.loads().size(), "container") + " in the yard.";
  }

  @Override
  public Map<String, String> save() {
    return ImmutableMap.<String, String>builder()
        .putAll(WarehouseText.write(state.floor))
        .put(
            "chosen", state.chosen.map(cell -> state.floor.stock().get(cell).toString()).orElse(""))
        .buildOrThrow();
  }

  @Override
  public void open(Map<String, String> fields) {
    WarehouseFloor floor = WarehouseText.read(fields);
    Region chosen =
        floor.stock().select(where(letter -> letter.toString().equals(fields.get("chosen"))));
    state = new State(floor, chosen.stream().findFirst());
    message = INVITATION;
    history.clear();
  }

  void reset() {
    timeline.clear();
    history.record(state, START);
    state = START;
    message = INVITATION;
  }

  @Override
  public boolean canUndo() {
    return history.canUndo();
  }

  @Override
  public void undo() {
    state = history.undo().orElse(state);
    announce("The last change was taken back. ");
  }

  @Override
  public boolean takesDrags() {
    return brush != null;
  }

  @Override
  public boolean usesCorners() {
    return brush == WarehouseBrush.RACK;
  }

  @Override
  public void update(Stroke stroke) {
    if (brush != null && !stroke.isRepeatedTap()) {
      timeline.clear();
      draft = brush.draw(state.floor, stroke, shape);
    }
  }

  @Override
  public void finish(Stroke stroke) {
    WarehouseBrush.Result drawn = draft;
    draft = null;
    if (drawn != null && !drawn.floor().equals(state.floor)) {
      change(drawn.floor(), drawn.refusal());
    } else if (drawn != null && !drawn.refusal().isEmpty()) {
      message = drawn.refusal().trim();
    } else if (brush == null && stroke.isTap() && !stroke.isRepeatedTap()) {
      tap(stroke.start().cell());
    }
  }

  /** A tap ends the animation, in which containers that have been sent for are still drawn. */
  private void tap(Cell cell) {
    if (!board().contains(cell)) {
      return;
    }
    boolean leaving = timeline.isBusy() && animated.hasLoad(cell);
    timeline.clear();
    if (!state.floor.hasLoad(cell)) {
      message =
          leaving
              ? animated.name(cell) + " had been sent for, and has now left."
              : "There is no container at " + Words.name(cell) + ".";
    } else if (action == Action.CHOOSE) {
      state = new State(state.floor, Optional.of(cell));
      message = "Draw on the floor, and watch the answer change.";
    } else {
      deliver(List.of(cell), /* byCrane= */ true);
    }
  }

  /** Sends the truck for the chosen container, and first for those in its way. */
  void fetch() {
    List<Cell> plan = report().map(WarehouseSurvey.Report::plan).orElse(List.of());
    if (!plan.isEmpty()) {
      timeline.clear();
      deliver(plan, /* byCrane= */ false);
    }
  }

  private void deliver(List<Cell> cells, boolean byCrane) {
    animated = state.floor;
    WarehouseSurvey before = survey();
    for (Cell cell : cells) {
      Region load = before.floor.loadAt(cell);
      WarehouseSurvey after = new WarehouseSurvey(before.floor.without(load));
      show.accept(
          new Delivery(before, after, load, byCrane ? Optional.empty() : before.trip(cell)));
      before = after;
    }
    change(
        before.floor,
        cells.stream()
            .map(cell -> String.valueOf(animated.stock().get(cell)))
            .collect(
                Collectors.joining(
                    ", then ", byCrane ? "The crane took " : "The truck took ", ". ")));
  }

  @Override
  public void cancel() {
    draft = null;
  }

  /** Returns the trip or the plan for the chosen container, if that is still there. */
  Optional<WarehouseSurvey.Report> report() {
    return chosen().map(survey()::report);
  }

  Optional<Cell> chosen() {
    return state.chosen;
  }

  String status() {
    if (afterErasing().isPresent()) {
      return (draft == null ? "Press Enter" : "Let go") + " to erase what is marked in red.";
    }
    return timeline.isBusy() ? "Fetching." : message;
  }

  /** Returns the sentence about the chosen container. It waits for the animation to end. */
  String detail() {
    return timeline.isBusy()
        ? ""
        : report().map(WarehouseSurvey.Report::text).orElse("No container is chosen.");
  }

  @Override
  public String describe(Cell cell) {
    WarehouseFloor floor = state.floor;
    return (floor.hasLoad(cell) ? "container " + board().get(cell) : "free floor")
        + (floor.slow().contains(cell) ? ", slow" : "")
        + floor.arrowAt(cell).map(direction -> ", one-way " + Words.name(direction)).orElse("")
        + floor.sidesWithRacks(cell).stream()
            .map(side -> ", rack " + Words.name(side))
            .collect(Collectors.joining());
  }
}
