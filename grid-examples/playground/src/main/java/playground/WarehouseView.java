package playground;

import io.github.gridphysics.core.Cell;
import io.github.gridphysics.core.Region;
import io.github.gridphysics.reachability.Trip;
import java.util.List;
import java.util.Optional;

/** Connects the warehouse tab's buttons and canvas to its floor. */
final class WarehouseView implements Tab.View {
  private static final double MILLIS_PER_CELL = 45;

  private final Tab tab;
  private final WarehouseArt art;
  private final WarehouseSession session;

  WarehouseView(Tab tab) {
    this.tab = tab;
    art = new WarehouseArt(tab.painter);
    session = new WarehouseSession(tab.timeline, this::show);
    tab.on(
        "actions",
        "change",
        () -> session.use(WarehouseSession.Action.valueOf(Page.choice("tool"))));
    tab.on("brushes", "change", () -> session.use(WarehouseBrush.valueOf(Page.choice("tool"))));
    tab.on(
        "size",
        "change",
        () -> {
          String size = Page.value("warehouse-size");
          session.setShape(Region.all(size.charAt(0) - '0', size.charAt(2) - '0'));
          session.use(WarehouseBrush.LOAD);
          Page.choose("tool", WarehouseBrush.LOAD.name());
        });
    tab.on("fetch", "click", session::fetch);
    tab.on("reset", "click", session::reset);
  }

  @Override
  public Controls controls() {
    return session;
  }

  private void show(WarehouseSession.Delivery delivery) {
    Optional<Trip> trip = delivery.trip();
    List<Cell> out = trip.map(Trip::out).orElse(List.of());
    drive(delivery.before(), trip, trip.map(Trip::in).orElse(List.of()));
    tab.timeline.show(
        200,
        part -> {
          art.draw(delivery.after(), trip);
          out.stream().limit(1).forEach(stop -> art.truck(stop.row(), stop.column()));
          art.load(
              delivery.before().floor,
              delivery.load(),
              0.1 + 0.3 * part,
              Painter.ACCENT,
              Painter.ACCENT);
        });
    drive(delivery.after(), trip, out);
  }

  private void drive(WarehouseSurvey survey, Optional<Trip> trip, List<Cell> path) {
    tab.timeline.show(
        MILLIS_PER_CELL * path.size(),
        part -> {
          art.draw(survey, trip);
          new Tween('.', path)
              .draw(part * (path.size() - 1), (value, row, column) -> art.truck(row, column));
        });
  }

  @Override
  public void draw() {
    WarehouseSurvey survey = session.survey();
    Optional<WarehouseSurvey.Report> report = session.report();
    art.draw(survey, report.flatMap(WarehouseSurvey.Report::trip));
    List<Cell> plan = report.map(WarehouseSurvey.Report::plan).orElse(List.of());
    session.chosen().ifPresent(chosen -> art.plan(survey.floor, chosen, plan));
    if (survey.drivable.contains(WarehouseFloor.DOOR)) {
      art.parkedTruck(survey.floor);
    }
    session.afterErasing().ifPresent(left -> art.erased(survey.floor, left));
    tab.say("fetch", plan.size() > 1 ? "Dig out" : "Fetch");
    tab.enable("fetch", !plan.isEmpty());
  }

  @Override
  public void report(boolean animating) {
    tab.say("status", session.status());
    tab.say("detail", session.detail());
  }
}
