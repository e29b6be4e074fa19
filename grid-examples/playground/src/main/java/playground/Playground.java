package playground;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Starts the three tabs, draws the one that is chosen, and keeps them all in the address. */
public final class Playground {
  private final ImmutableMap<String, Tab> tabs =
      ImmutableMap.of(
          "match", new Tab("match", MatchView::new),
          "gravity", new Tab("gravity", GravityView::new),
          "warehouse", new Tab("warehouse", WarehouseView::new));

  private final Address address =
      new Address(
          ImmutableList.<Address.Part>builder().addAll(tabs.values()).add(new ChosenTab()).build());

  private String written = "";
  private double lastFrame;

  private final class ChosenTab implements Address.Part {
    @Override
    public Map<String, String> save() {
      return Map.of("tab", Page.choice("tab"));
    }

    @Override
    public void open(Map<String, String> fields) {
      Page.choose("tab", Address.readChoice(fields, "tab", tabs.keySet().asList()));
    }
  }

  private Playground() {}

  /** Is called by the page, once it has loaded the module. */
  public static void main(String[] args) {
    new Playground().start();
  }

  private void start() {
    Window.current().addEventListener("hashchange", event -> readAddress());
    Page.element("tabs").addEventListener("change", event -> writeAddress());
    for (String input : List.of("pointerdown", "keydown")) {
      HTMLDocument.current().addEventListener(input, event -> Page.say("notice", ""));
    }
    readAddress();
    frame(0);
  }

  private void readAddress() {
    Page.say("notice", address.open(Page.address()).orElse(""));
    written = address.write();
  }

  /** A damaged address stays until something changes, so that it can be mended by hand. */
  private void writeAddress() {
    String text = address.write();
    if (!text.equals(written)) {
      Page.setAddress(text);
      written = text;
    }
  }

  private void frame(double now) {
    Window.requestAnimationFrame(this::frame);
    // A page that was hidden goes on from where it was.
    double millis = Math.min(now - lastFrame, 50);
    lastFrame = now;
    Objects.requireNonNull(tabs.get(Page.choice("tab"))).frame(millis, this::writeAddress);
  }
}
