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
