// Whole interactions with the playground, by mouse, touch and keyboard. Its unit tests cover the details.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const test = require("node:test");
const { target, withPage } = require("./chromium");
const { file, play, PHONE } = require("./player");

// LevelGameTest checks that the JVM plays the same turn.
const [dealt, swap, played] = fs.readFileSync(path.join(__dirname, "../../src/test/resources/first-turn.txt"), "utf8").trim().split("\n\n");
const [row, column, otherRow, otherColumn] = swap.match(/\d+/g).map(Number);
const SWAP = [[row + 0.5, column + 0.5], [otherRow + 0.5, otherColumn + 0.5]];

/** Builds and runs a program in an empty project with one dependency, and returns what it prints. */
function runAlone(source, coordinates) {
  const [group, artifact, version] = coordinates.split(":");
  const name = source.match(/public class (\w+)/)[1];
  const project = fs.mkdtempSync(path.join(os.tmpdir(), "playground-"));
  try {
    fs.mkdirSync(path.join(project, "src/main/java"), { recursive: true });
    fs.writeFileSync(path.join(project, `src/main/java/${name}.java`), source);
    const readme = fs.readFileSync(path.join(target, "../../README.md"), "utf8");
    const dependency = `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`;
    fs.writeFileSync(path.join(project, "pom.xml"), readme.match(/```xml\n(.*?)```/s)[1].replace(/<dependency>.*<\/dependency>/s, dependency));
    const command = ["-B", "-q", "compile", "exec:java", `-Dexec.mainClass=${name}`, `-Dmaven.repo.local=${path.join(target, "it-repository")}`];
    // Some builds of Maven print colour codes even in batch mode.
    return execFileSync("mvn", command, { cwd: project, encoding: "utf8", stdio: "pipe" }).replace(/\x1b\[[0-9;]*m/g, "");
  } finally {
    fs.rmSync(project, { recursive: true });
  }
}

/** Returns what Ctrl+V pastes. Unlike reading the clipboard, that needs no permission. */
async function paste(page) {
  const field = await page.evaluateHandle(() => document.body.appendChild(document.createElement("textarea")));
  await field.press("ControlOrMeta+v");
  return field.inputValue();
}

test("the page is under 1.5 MB, and carries its licence and notices", () =>
  play("match", async (player, page) => {
    assert.ok(fs.statSync(file).size < 1_500_000);
    assert.match(await page.textContent("#notices"), /Guava.*TeaVM.*Joda-Time.*END OF TERMS AND CONDITIONS/s);
  }));

test("a browser that cannot run the page is told which versions can", () =>
  withPage(file, async (page) => assert.match(await page.innerText("#problem"), /Chrome 137, Firefox 131 or Safari 18\.4/),
    { before: (page) => page.addInitScript(() => (WebAssembly.validate = () => false)) }));

for (const tab of ["match", "gravity", "warehouse"]) {
  test(`${tab}: the program fits its panel, is copied whole from a file, and runs with the one dependency that is named`, () =>
    play(tab, async (player, page) => {
      assert.ok(await page.$eval(`#${tab}-program`, (code) => code.scrollWidth <= code.clientWidth));
      await page.click(`[data-copy=${tab}-program]`);
      await page.waitForSelector("text=Copied");
      const copied = await paste(page);
      assert.equal(copied, await player.read("program"));
      assert.equal(runAlone(copied, await page.textContent(`#${tab} .coordinates`)), await player.read("output"));
    }, { viewport: { width: 1100, height: 800 } }));

  test(`${tab}: on each screen, the main buttons, the board and the status need no scrolling`, () =>
    play(tab, async (player, page) => {
      for (const [width, height] of [[1024, 768], [1280, 720], [768, 1024], [667, 375], [844, 390], [375, 667]]) {
        await page.setViewportSize({ width, height });
        await player.read();
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        for (const part of await page.locator(`#${tab} :is(.first, canvas, .status, .goal)`).all()) {
          const box = await part.boundingBox();
          assert.ok(box.y >= 0 && box.y + box.height <= height, `${await part.getAttribute("id")} at ${width}x${height}`);
        }
      }
    }));

  test(`${tab}: a reload stays on the tab`, () =>
    play(tab, async (player, page) => {
      const before = await player.read();
      await page.reload();
      assert.equal(await player.read(), before);
      assert.ok(await page.isVisible(`#${tab}-board`));
    }));

  test(`${tab}: on a phone, the canvas is sharp`, () =>
    play(tab, async (player, page) => {
      
      assert.ok(await page.$eval(`#${tab}-board`, (canvas) => Math.abs(canvas.width - 3 * canvas.clientWidth) < 3));
    }, PHONE));

  test(`${tab}: a pinch zooms, and changes nothing`, () =>
    play(tab, async (player, page) => {
      const before = await player.read();
      const rows = before.split("\n").length;
      await player.swipe([[0.6 * rows, 6.5], [rows, 6.5]], [[0.4 * rows, 6.5], [0, 6.5]]);
      assert.equal(await player.read(), before);
      assert.ok(await page.evaluate(() => visualViewport.scale > 1));
    }, PHONE));
}

test("a drag plays the turn that the JVM does, and a hint asked meanwhile is not lost", () =>
  play("match", async (player) => {
    assert.equal(await player.read(), dealt);
    await player.drag(...SWAP);
    await player.press("hint");
    assert.equal(await player.read(), played);
    assert.match(await player.read("status"), /^Try /);
  }));

test("so does a swipe on a phone, and it does not scroll the page", () =>
  play("match", async (player, page) => {
    await player.swipe([SWAP[1], SWAP[0]]);
    assert.equal(await player.read(), played);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }, PHONE));

test("so do two taps, with no animation under reduced motion", () =>
  play("match", async (player, page) => {
    for (const point of await player.points(...SWAP)) {
      await page.touchscreen.tap(point.x, point.y);
    }
    assert.equal(await player.now("text"), played);
  }, { ...PHONE, reducedMotion: "reduce" }));

test("so do the keys, and a screen reader is told about the cursor and the selection", () =>
  play("match", async (player) => {
    await player.keys(...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight"), "Enter");
    assert.equal(await player.read("cursor"), `(${row}, ${column}): green triangle, selected`);
    await player.keys("Escape", otherRow > row ? "Shift+ArrowDown" : "Shift+ArrowRight");
    assert.equal(await player.read(), played);
  }));

test("a swap of gems that have moved meanwhile is not played", () =>
  play("match", async (player) => {
    // Both drags are measured first, so that the second starts while the first still plays.
    const [a, b, c, d] = await player.points([2.5, 6.5], [3.5, 6.5], [3.5, 2.5], [3.5, 3.5]);
    await player.dragOnScreen(a, b);
    await player.dragOnScreen(c, d);
    assert.match(await player.read("status"), /moved before they could be swapped/);
  }));

test("a seed that is being typed loses no drag and no game, and a bad one stops no change of level", () =>
  play("match", async (player, page) => {
    await page.fill("#match-seed", "5");
    await player.drag(...SWAP);
    await player.press("hint");
    assert.equal(await player.read(), played);
    assert.match(await player.read("seed-note"), /This board is seed 1/);
    await page.fill("#match-seed", "1.5");
    await player.press("deal");
    assert.equal(await player.read(), played);
    assert.match(await player.read("seed-note"), /whole number/);
    await player.choose("CONVEYOR");
    assert.match(await player.read(), /@/);
    assert.equal(await page.inputValue("#match-seed"), "1");
    const first = await player.read();
    await page.fill("#match-seed", "2");
    await page.keyboard.press("Enter");
    assert.notEqual(await player.read(), first);
  }));

test("the meteor lands in one piece, and Undo takes back a stroke", () =>
  play("gravity", async (player) => {
    const meteor = (board) => board.split("\n").map((line) => line.replace(/[^X]/g, "."));
    const before = await player.read();
    await player.drag([0.5, 0.5], [0.5, 1.5]);
    assert.match(await player.read(), /^oo\./);
    await player.press("undo");
    assert.equal(await player.read(), before);
    await player.press("play");
    assert.deepEqual(meteor(await player.read()).slice(9, 14), meteor(before).slice(0, 5));
    assert.equal(await player.read("status"), "Everything is at rest.");
  }));

test("each rule has its own scene and explanation, and Reset pulls down again", () =>
  play("gravity", async (player, page) => {
    const meteor = await player.read();
    await player.choose("LINES");
    assert.notEqual(await player.read(), meteor);
    assert.match(await player.read("rule"), /^Lines: /);
    await player.choose("UP");
    await player.press("reset");
    await player.read();
    assert.ok(await page.isChecked("input[value=DOWN]"));
  }));

test("a buried container is dug out by its plan, and another shows its trip", () =>
  play("warehouse", async (player) => {
    assert.match(await player.read("detail"), /^T at \(3, 3\) is blocked. First take D at \(2, 1\), then K/);
    assert.equal(await player.read("fetch"), "Dig out");
    await player.press("fetch");
    assert.doesNotMatch(await player.read(), /[DKT]/);
    await player.drag([1.5, 6.5]);
    assert.match(await player.read("detail"), /^B at \(1, 5\) can be fetched/);
  }));

test("if the browser refuses to copy, the program is selected for Ctrl+C", () =>
  play("gravity", async (player, page) => {
    await page.click("[data-copy=gravity-program]");
    await page.waitForSelector("text=Press Ctrl+C");
    await page.keyboard.press("ControlOrMeta+c");
    assert.equal((await paste(page)).trim(), (await player.read("program")).trim());
  }, { before: (page) => page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject())) }));

test("Ctrl+Z undoes on the open tab, wherever the focus is, except in the seed", () =>
  play("match", async (player, page) => {
    await player.drag(...SWAP);
    await page.press("#match-seed", "Control+z");
    await player.choose("gravity");
    await page.keyboard.press("Control+z");
    await player.choose("match");
    assert.equal(await player.read(), played);
    await page.keyboard.press("Control+z");
    assert.equal(await player.read(), dealt);
    assert.equal(await player.read("status"), "Swap 1 was taken back.");
  }));

test("a pen may pan over a board only while a drag would do nothing", () =>
  play("warehouse", async (player, page) => {
    const touchAction = async (tab) => {
      await player.now("text");
      return page.$eval(`#${tab}-board`, (canvas) => getComputedStyle(canvas).touchAction);
    };
    assert.equal(await touchAction("warehouse"), "manipulation");
    await player.choose("RACK");
    assert.equal(await touchAction("warehouse"), "pinch-zoom");
    for (const tab of ["match", "gravity"]) {
      await player.choose(tab);
      assert.equal(await touchAction(tab), "pinch-zoom");
    }
  }));

test("in forced colours, each gem has its letter, and the chosen level stands out", () =>
  play("match", async (player, page) => {
    assert.equal(await page.evaluate(() => [...drawn].filter(isNaN).sort().join("")), "ABCDE");
    const backgrounds = await page.$$eval("#match-levels span", (all) => all.map((span) => getComputedStyle(span).backgroundColor));
    assert.notEqual(backgrounds[0], backgrounds[1]);
  }, {
    forcedColors: "active",
    before: (page) => page.addInitScript(() => {
      globalThis.drawn = new Set();
      CanvasRenderingContext2D.prototype.fillText = (text) => drawn.add(text);
    }),
  }));

test("on a phone, a swipe over loads scrolls, and a stroke with a brush draws", () =>
  play("warehouse", async (player, page) => {
    const before = await player.read();
    await player.choose("RACK");
    await player.swipe([[8, 0], [7, 0]]);
    assert.match(await player.read("detail"), /at the door/);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await player.press("undo");
    await player.choose("CHOOSE");
    await player.swipe([[5.5, 2.5], [2.5, 2.5]]);
    assert.equal(await player.read(), before);
    assert.ok(await page.evaluate(() => scrollY > 0));
  }, PHONE));

test("a reload keeps the level, the seed and the drawings of all the tabs", () =>
  play("match", async (player, page) => {
    await page.fill("#match-seed", "7");
    await player.choose("STREAM");
    const boards = { match: await player.read() };
    for (const [tab, brush] of [["gravity", "#"], ["warehouse", "LOAD"]]) {
      await player.switchTo(tab);
      await player.choose(brush);
      await player.drag([7.5, 2.5], [7.5, 5.5]);
      boards[tab] = await player.read();
    }
    await page.reload();
    for (const [tab, board] of Object.entries(boards)) {
      await player.switchTo(tab);
      assert.equal(await player.read(), board);
    }
    assert.equal(await page.inputValue("#match-seed"), "7");
    assert.ok(await page.isChecked("input[value=STREAM]"));
  }));

test("a changed address takes effect at once, and a damaged one gives the start and a message", () =>
  play("gravity", async (player, page) => {
    const start = await player.read();
    await page.evaluate(() => (location.hash = "rule=lines&tab=gravity"));
    assert.notEqual(await player.read(), start);
    assert.ok(await page.isChecked("input[value=LINES]"));
    for (const damaged of ["scene=<img src=x>%0A<b>", "scene=%", "rule=<img src=x>", "<img src=x>"]) {
      await page.evaluate((text) => (location.hash = text + "&tab=gravity"), damaged);
      assert.equal(await player.read(), start);
      assert.match(await page.innerText("#notice"), /^The address is damaged/);
      assert.equal(await page.locator("img, b").count(), 0);
    }
    await player.press("step");
    assert.ok(await page.isHidden("#notice"));
  }));
