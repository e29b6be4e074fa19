// Plays each tab of the playground by mouse, touch and keyboard.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const test = require("node:test");
const { target, withPage } = require("./chromium");

const file = path.join(target, "playground.html");
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

// LevelGameTest holds the JVM to the same turn.
const [dealt, hint, played] = fs.readFileSync(path.join(__dirname, "../test/resources/first-turn.txt"), "utf8").trim().split("\n\n");
const [row, column, otherRow, otherColumn] = hint.match(/\d+/g).map(Number);

/** Waits until a tab is at rest, and returns its board. */
async function board(page, tab) {
  await page.waitForSelector(`#${tab}-board[aria-busy]`);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.waitForSelector(`#${tab}-board[aria-busy=false]`);
  return page.textContent(`#${tab}-text`);
}

/** Returns a function from a position on a tab's board to a point on the screen. */
async function points(page, tab) {
  const rows = (await board(page, tab)).split("\n");
  await page.locator(`#${tab}-board`).scrollIntoViewIfNeeded();
  const box = await page.locator(`#${tab}-board`).boundingBox();
  const cell = box.width / (rows[0].length + 0.3);
  return (row, column) => [box.x + (column + 0.65) * cell, box.y + (row + 0.65) * cell];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

const choose = (page, value) => page.click(`label:has(input[value="${value}"]):visible`);

test("the page is under 1.5 MB", () => assert.ok(fs.statSync(file).size < 1_500_000));

test("a drag plays the turn that the JVM does, and a hint asked meanwhile is not lost", () =>
  withPage(file, async (page) => {
    assert.equal(await board(page, "match"), dealt);
    const at = await points(page, "match");
    await drag(page, at(row, column), at(otherRow, otherColumn));
    await page.click("#match-hint");
    assert.equal(await board(page, "match"), played);
    assert.match(await page.textContent("#match-status"), /^Try /);
  }));

test("so do two taps on a phone, where the page fits and the canvas has the screen's pixels", () =>
  withPage(file, async (page) => {
    const at = await points(page, "match");
    await page.touchscreen.tap(...at(row, column));
    await page.touchscreen.tap(...at(otherRow, otherColumn));
    assert.equal(await board(page, "match"), played);
    for (const tab of ["match", "gravity", "depot"]) {
      await choose(page, tab);
      await board(page, tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      assert.ok(await page.$eval(`#${tab}-board`, (canvas) => Math.abs(canvas.width - 3 * canvas.clientWidth) < 3));
    }
  }, PHONE));

test("so do the keys, and a bad seed changes nothing", () =>
  withPage(file, async (page) => {
    await board(page, "match");
    await page.focus("#match-board");
    for (const key of [...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight")]) {
      await page.keyboard.press(key);
    }
    await page.keyboard.press(otherRow > row ? "Shift+ArrowDown" : "Shift+ArrowRight");
    assert.equal(await board(page, "match"), played);
    await page.fill("#match-seed", "1.5");
    await page.click("#match-deal");
    assert.equal(await board(page, "match"), played);
    assert.match(await page.textContent("#match-status"), /whole number/);
  }));

test("the meteor lands in one piece, with the sand that was drawn as it fell", () =>
  withPage(file, async (page) => {
    await choose(page, "gravity");
    const before = (await board(page, "gravity")).split("\n");
    const at = await points(page, "gravity");
    await page.click("#gravity-play");
    await drag(page, at(0, 0), at(0, 1));
    const after = (await board(page, "gravity")).split("\n");
    const meteor = (rows) => rows.map((line) => line.replace(/[^X]/g, "."));
    assert.deepEqual(meteor(after.slice(9, 14)), meteor(before.slice(0, 5)));
    assert.deepEqual([after[12][0], after[13][1]], ["o", "o"]);
  }));

test("the warehouse problem leaves 11, and a request that fails says why", () =>
  withPage(file, async (page) => {
    await choose(page, "depot");
    const at = await points(page, "depot");
    await page.mouse.click(...at(3, 3));
    await choose(page, "crane");
    await page.mouse.click(...at(4, 2));
    await choose(page, "forklift");
    await page.mouse.click(...at(3, 3));
    assert.equal((await board(page, "depot")).match(/[A-Z]/g).length, 11);
    await choose(page, "rack");
    await page.mouse.click(...at(6.6, 0));
    await page.mouse.click(...at(7, 0.4));
    await choose(page, "forklift");
    await page.mouse.click(...at(2, 3));
    await board(page, "depot");
    assert.match(await page.textContent("#depot-status"), /took 0 of 1 Z.*cut off by racks/);
  }));

test("a browser without WasmGC is told so", () =>
  withPage(file, async (page) => assert.match(await page.innerText("#problem"), /needs WebAssembly with garbage collection/),
    { before: (page) => page.addInitScript(() => (WebAssembly.validate = () => false)) }));
