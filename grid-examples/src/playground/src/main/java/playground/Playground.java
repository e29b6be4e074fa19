package playground;

import java.util.Map;
import org.teavm.jso.browser.Window;

/** Starts the three tabs, and draws the one that is chosen. */
public final class Playground {
  private final Map<String, Tab> tabs =
      Map.of("match", new MatchTab(), "gravity", new GravityTab(), "depot", new DepotTab());
  private double lastFrame;

  private Playground() {}

  /** Is called by the page, once it has loaded the module. */
  public static void main(String[] args) {
    new Playground().frame(0);
  }

  private void frame(double now) {
    Window.requestAnimationFrame(this::frame);
    // A page that was hidden goes on from where it was.
    tabs.get(Page.choice("tab")).frame(Math.min(now - lastFrame, 50));
    lastFrame = now;
  }
}
