// Plays the playground as a person would. Positions are (row, column) in cells, so 0.5 is the middle of the first.
const path = require("node:path");
const { target, withPage } = require("./chromium");

exports.file = path.join(target, "playground.html");
exports.PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

class Player {
  constructor(page, tab) {
    this.page = page;
    this.tab = tab;
  }

  choose(value) {
    return this.page.click(`label:has(input[value="${value}"]):visible`);
  }

  switchTo(tab) {
    this.tab = tab;
    return this.choose(tab);
  }

  press(button) {
    return this.page.click(`#${this.tab}-${button}`);
  }

  /** Returns a text as it is in the next frame. */
  async now(part) {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    return this.page.textContent(`#${this.tab}-${part}`);
  }

  /** Waits until the tab is at rest, and returns a text. By default that is the board. */
  async read(part = "text") {
    await this.now(part);
    await this.page.waitForSelector(`#${this.tab}-board[aria-busy=false]`);
    return this.now(part);
  }

  /** Returns the points on the screen for some positions. The canvas has 0.7 of a cell for the numbers, and 0.3 opposite. */
  async points(...positions) {
    const columns = (await this.now("text")).split("\n")[0].length;
    const canvas = this.page.locator(`#${this.tab}-board`);
    await canvas.scrollIntoViewIfNeeded();
    const box = await canvas.boundingBox();
    const cell = box.width / (columns + 1);
    return positions.map(([row, column]) => ({ x: box.x + (column + 0.7) * cell, y: box.y + (row + 0.7) * cell }));
  }

  /** Drags the mouse through some positions. With one position, that is a click. */
  async drag(...positions) {
    await this.dragOnScreen(...(await this.points(...positions)));
  }

  async dragOnScreen(first, ...rest) {
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const point of rest) {
      await this.page.mouse.move(point.x, point.y);
    }
    await this.page.mouse.up();
  }

  /** Moves each finger from one position to another, all at once. */
  async swipe(...fingers) {
    const ends = await this.points(...fingers.flat());
    const screen = await this.page.context().newCDPSession(this.page);
    const at = (part) =>
      fingers.map((_, id) => {
        const [from, to] = ends.slice(2 * id);
        return { id, x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
      });
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 10; step++) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 10) });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async keys(...keys) {
    await this.page.focus(`#${this.tab}-board`);
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }
}

/** Opens a tab, and runs `use` with a player and the page. */
exports.play = (tab, use, options) =>
  withPage(exports.file, async (page) => {
    const player = new Player(page, tab);
    await page.waitForSelector("#match-board[aria-busy]");
    await player.choose(tab);
    await player.read();
    return use(player, page);
  }, options);
