package playground;

import io.github.gridphysics.core.Cell;
import java.util.List;
import java.util.Optional;

/** Connects the warehouse tab's buttons and canvas to its floor. */
final class DepotView implements Tab.View {
  private static final double MILLIS_PER_CELL = 32;

  private final Tab tab;
  private final DepotArt art;
  private final DepotSession session;

  DepotView(Tab tab) {
    this.tab = tab;
    art = new DepotArt(tab.painter);
    session = new DepotSession(tab.timeline, this::show);
    tab.on(
        "actions", "change", () -> session.use(DepotSession.Action.valueOf(Page.choice("tool"))));
    tab.on("brushes", "change", () -> session.use(DepotBrush.valueOf(Page.choice("tool"))));
    tab.on(
        "letter",
        "change",
        () -> {
          session.setLetter(Page.value("depot-letter").charAt(0));
          session.use(DepotBrush.LOAD);
          Page.choose("tool", DepotBrush.LOAD.name());
        });
    tab.on("undo", "click", session::undo);
    tab.on("reset", "click", session::reset);
  }

  @Override
  public Controls controls() {
    return session;
  }

  private void show(DepotSession.Delivery delivery) {
    DepotSurvey shown = delivery.before();
    if (delivery.byCrane()) {
      lift(shown, session.survey(), delivery.loads(), List.of());
      return;
    }
    for (Cell load : delivery.loads()) {
      DepotSurvey.Report trip = delivery.before().report(load);
      DepotSurvey after =
          new DepotSurvey(shown.floor.withStock(shown.floor.stock().with(load, '.')));
      drive(shown, trip, trip.wayIn().subList(0, trip.wayIn().size() - 1));
      lift(shown, after, List.of(load), trip.wayOut().stream().limit(1).toList());
      drive(after, trip, trip.wayOut());
      shown = after;
    }
  }

  private void drive(DepotSurvey survey, DepotSurvey.Report trip, List<Cell> path) {
    tab.timeline.show(
        MILLIS_PER_CELL * path.size(),
        part -> {
          art.draw(survey, Optional.of(trip));
          new Tween('.', path)
              .draw(part * (path.size() - 1), (value, row, column) -> art.truck(row, column));
        });
  }

  private void lift(DepotSurvey before, DepotSurvey after, List<Cell> loads, List<Cell> trucks) {
    tab.timeline.show(
        200,
        part -> {
          art.draw(after, Optional.empty());
          trucks.forEach(cell -> art.truck(cell.row(), cell.column()));
          loads.forEach(
              load -> art.load(before.floor.stock().get(load), load, 1 - part, Painter.ACCENT));
        });
  }

  @Override
  public void draw() {
    DepotSurvey survey = session.survey();
    art.draw(survey, session.chosenLoad().map(survey::report));
    session.chosenLoad().ifPresent(load -> tab.painter.outline(load, Painter.ACCENT));
    if (survey.canEnter(DepotFloor.DOOR) && survey.floor.paint().get(DepotFloor.DOOR) == '.') {
      art.truck(DepotFloor.DOOR.row(), DepotFloor.DOOR.column());
    }
  }

  @Override
  public void report(boolean animating) {
    tab.say("status", session.status());
    tab.say("detail", session.detail());
    tab.enable("undo", session.canUndo());
  }
}
