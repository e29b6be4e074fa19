package playground;

import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.teavm.jso.browser.Window;

/** Starts the three tabs, and draws the one that is chosen. */
public final class Playground {
  private final Map<String, DoubleConsumer> tabs =
      Map.of(
          "match",
          start("match", MatchView::new),
          "gravity",
          start("gravity", GravityView::new),
          "warehouse",
          start("warehouse", WarehouseView::new));
  private double lastFrame;

  private Playground() {}

  /** Is called by the page, once it has loaded the module. */
  public static void main(String[] args) {
    new Playground().frame(0);
  }

  private static DoubleConsumer start(String id, Function<Tab, Tab.View> view) {
    Tab tab = new Tab(id);
    return tab.start(view.apply(tab));
  }

  private void frame(double now) {
    Window.requestAnimationFrame(this::frame);
    // A page that was hidden goes on from where it was.
    Objects.requireNonNull(tabs.get(Page.choice("tab"))).accept(Math.min(now - lastFrame, 50));
    lastFrame = now;
  }
}
