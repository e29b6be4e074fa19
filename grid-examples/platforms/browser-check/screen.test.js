// What the playground shows, and where: its layout, its pictures, and touches in quick succession.
const assert = require("node:assert/strict");
const test = require("node:test");
const { play, PHONE } = require("./player");

/** Returns the colour of the board at a position. */
async function colourAt(player, position) {
  await player.read();
  const [point] = await player.points(position);
  return player.page.$eval(`#${player.tab}-board`, (canvas, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const { data } = canvas.getContext("2d").getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1);
    return "#" + [...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("");
  }, point);
}

test("a rack shows on top of a plan's outline", () =>
  play("warehouse", async (player) => {
    await player.choose("RACK");
    await player.drag([4, 3], [4, 5]);
    assert.equal(await colourAt(player, [4, 3.5]), "#e6eaf5");
  }));

test("the truck stays when the door's cell has an arrow that it can follow", () =>
  play("warehouse", async (player) => {
    await player.choose("ONE_WAY");
    await player.drag([7.1, 0.5]);
    assert.equal(await colourAt(player, [7.62, 0.55]), "#ffd166");
  }));

for (const tab of ["match", "gravity", "warehouse"]) {
  test(`${tab}: no text moves the board, at any width`, () =>
    play(tab, async (player, page) => {
      const box = () => page.locator(`#${tab}-board`).boundingBox();
      const setTexts = (text, label) =>
        page.$$eval(`#${tab} :is(.stage p, .primary)`, (all, texts) =>
          all.forEach((part) => (part.textContent = texts[part.matches("p") ? 0 : 1])), [text, label]);
      for (const size of [[320, 568], [375, 667], [667, 375], [768, 1024], [1030, 800], [1080, 800], [1400, 900]]) {
        await page.setViewportSize({ width: size[0], height: size[1] });
        await player.read();
        await setTexts("", "Play");
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), size.join("x"));
        const before = await box();
        await setTexts("A long text. ".repeat(30), "Dig out");
        assert.deepEqual(await box(), before, size.join("x"));
      }
    }));

  test(`${tab}: on a phone, each control is 44 px high, and the board's are in view, with no row wrapped`, () =>
    play(tab, async (player, page) => {
      for (const [width, height] of [[375, 667], [667, 375]]) {
        await page.setViewportSize({ width, height });
        await player.read();
        for (const control of await page.locator(":is(button, fieldset span, .field input, select, summary):visible").all()) {
          assert.ok((await control.boundingBox()).height >= 44, await control.textContent());
        }
        for (const row of await page.locator(`#${tab} :is(fieldset, .row)`).all()) {
          const box = await row.boundingBox();
          assert.ok(box.height < 50 && box.y + box.height <= height, await row.textContent());
        }
      }
    }, PHONE));
}

test("on a phone, the first tap draws one cell, where it lands", () =>
  play("gravity", async (player) => {
    const before = await player.read();
    await player.choose("#");
    await player.swipe([[8.2, 2.5], [8.2, 2.5]]);
    const cell = 8 * 21 + 2;
    assert.equal(await player.read(), before.slice(0, cell) + "#" + before.slice(cell + 1));
  }, PHONE));

test("a tap on a tool straight after a quick stroke is not lost", () =>
  play("gravity", async (player, page) => {
    const tool = await page.locator('label:has(input[value="X"])').boundingBox();
    const [from, to] = await player.points([8.5, 1.5], [8.5, 18.5]);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (let step = 1; step <= 6; step++) {
      await touch("touchMove", { x: from.x + (step / 6) * (to.x - from.x), y: from.y });
    }
    await touch("touchEnd");
    await touch("touchStart", { x: tool.x + 20, y: tool.y + 20 });
    await touch("touchEnd");
    await player.read();
    assert.ok(await page.isChecked('input[value="X"]'));
  }, PHONE));
