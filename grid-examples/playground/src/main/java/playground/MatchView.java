package playground;

import com.google.common.primitives.Longs;
import io.github.gridphysics.core.Grid;
import java.util.Optional;

/** Connects the match-3 tab's buttons and canvas to its game. */
final class MatchView implements Tab.View {
  private final Tab tab;
  private final MatchControls controls;

  MatchView(Tab tab) {
    this.tab = tab;
    controls = new MatchControls(new MatchSession(MatchGoal.PORTALS, 1), tab.timeline, this::show);
    tab.on("hint", "click", controls::hint);
    // A seed that is being typed does nothing until the form is sent, by Restart or by Enter.
    tab.on("form", "submit", () -> typedSeed().ifPresent(this::restart));
    tab.on("seed", "input", tab::redraw);
    tab.on("levels", "change", () -> restart(typedSeed().orElse(controls.session().seed)));
  }

  private static Optional<Long> typedSeed() {
    return Optional.ofNullable(Longs.tryParse(Page.value("match-seed").trim()));
  }

  private void restart(long seed) {
    controls.start(new MatchSession(MatchGoal.valueOf(Page.choice("level")), seed));
    opened();
  }

  @Override
  public void opened() {
    Page.choose("level", controls.session().goal.name());
    Page.setValue("match-seed", Long.toString(controls.session().seed));
  }

  @Override
  public Controls controls() {
    return controls;
  }

  private MatchArt art() {
    return new MatchArt(tab.painter, controls.session().level, Page.forcesColours());
  }

  private void show(MatchStage stage) {
    tab.timeline.show(
        stage.millis(),
        part -> {
          art().draw(stage, part);
          controls.selected().ifPresent(art()::selection);
        });
  }

  @Override
  public void idle(boolean motion) {
    controls.atRest();
  }

  @Override
  public void draw() {
    Grid<Character> board = controls.board();
    Optional<MatchControls.Drag> drag = controls.drag();
    if (drag.isPresent()) {
      art().drawDragged(board, drag.get());
    } else {
      art().draw(board, () -> {});
    }
    controls
        .session()
        .hint()
        .ifPresent(
            hint -> {
              tab.painter.outline(hint.first(), Painter.ACCENT);
              tab.painter.outline(hint.second(), Painter.ACCENT);
            });
    controls.selected().ifPresent(art()::selection);
  }

  @Override
  public void report(boolean animating) {
    MatchSession session = controls.session();
    tab.say("status", controls.status());
    if (!animating) {
      tab.say("goal", session.goalText());
    }
    tab.say(
        "seed-note",
        typedSeed()
            .map(
                seed ->
                    seed == session.seed
                        ? ""
                        : "This board is seed "
                            + session.seed
                            + ". Press Restart to deal seed "
                            + seed
                            + ".")
            .orElse("The seed must be a whole number of up to 18 digits, such as 42."));
  }
}
