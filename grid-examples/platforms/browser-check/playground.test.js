// Whole interactions with the playground, by mouse, touch and keyboard. Its unit tests cover the details.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const test = require("node:test");
const { target, withPage } = require("./chromium");
const { file, play, PHONE } = require("./player");

// LevelGameTest checks that the JVM plays the same turn.
const [dealt, swap, played] = fs.readFileSync(path.join(__dirname, "../../src/test/resources/first-turn.txt"), "utf8").trim().split("\n\n");
const [row, column, otherRow, otherColumn] = swap.match(/\d+/g).map(Number);
const SWAP = [[row + 0.5, column + 0.5], [otherRow + 0.5, otherColumn + 0.5]];

test("the page is under 1.5 MB, and carries its licence and notices", () =>
  play("match", async (player, page) => {
    assert.ok(fs.statSync(file).size < 1_500_000);
    assert.match(await page.textContent("#notices"), /Guava.*TeaVM.*END OF TERMS AND CONDITIONS/s);
  }));

test("a browser that cannot run the page is told which versions can", () =>
  withPage(file, async (page) => assert.match(await page.innerText("#problem"), /Chrome 137, Firefox 131 or Safari 18\.4/),
    { before: (page) => page.addInitScript(() => (WebAssembly.validate = () => false)) }));

for (const tab of ["match", "gravity", "depot"]) {
  test(`${tab}: the program fits its panel, is copied whole, and prints what the page says`, () =>
    play(tab, async (player, page) => {
      assert.ok(await page.$eval(`#${tab}-program`, (code) => code.scrollWidth <= code.clientWidth));
      await page.click(`[data-copy=${tab}-program]`);
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(copied, await player.read("program"));
      const source = path.join(target, `${copied.match(/public class (\w+)/)[1]}.java`);
      fs.writeFileSync(source, copied);
      const printed = execFileSync("java", ["-cp", path.join(target, "grid-examples.jar"), source], { encoding: "utf8" });
      assert.equal(printed, await player.read("output"));
    }, { viewport: { width: 1100, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] }));

  test(`${tab}: on a phone, the main buttons and the board are on the first screen, and the canvas is sharp`, () =>
    play(tab, async (player, page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      for (const part of [`#${tab} .first`, `#${tab}-board`, `#${tab}-status`]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= PHONE.viewport.height, part);
      }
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
    await player.drag([2.5, 6.5], [3.5, 6.5]);
    await player.drag([3.5, 2.5], [3.5, 3.5]);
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

test("the warehouse problem leaves 11, even with a double click", () =>
  play("depot", async (player, page) => {
    const [load] = await player.points([3.5, 3.5]);
    await page.mouse.dblclick(load.x, load.y);
    assert.match(await player.read("status"), /^The forklift took 5 of 7 A/);
    await player.choose("CRANE");
    await player.drag([4.5, 2.5]);
    await player.choose("FORKLIFT");
    await player.drag([3.5, 3.5]);
    assert.equal((await player.read()).match(/[A-Z]/g).length, 11);
  }));

test("on a phone, a swipe over loads scrolls, and a stroke with a brush draws", () =>
  play("depot", async (player, page) => {
    const before = await player.read();
    await player.choose("RACK");
    await player.swipe([[8, 0], [7, 0]]);
    assert.match(await player.read("detail"), /cut off/);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await player.press("undo");
    await player.choose("FORKLIFT");
    await player.swipe([[5.5, 2.5], [2.5, 2.5]]);
    assert.equal(await player.read(), before);
    assert.ok(await page.evaluate(() => scrollY > 0));
  }, PHONE));
