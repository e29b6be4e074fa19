const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const test = require("node:test");
const { target } = require("./chromium");
const { runTour } = require("./tour");

for (const build of ["wasm", "javascript"]) {
  test(`the tour as ${build} prints what the JVM does`, async () => {
    const expected = fs.readFileSync(path.join(target, "it/tour/target/output.txt"), "utf8").trimEnd().split("\n");
    assert.equal(expected.at(-1), "[end]");
    const actual = (await runTour(build, [])).trimEnd().split("\n");
    expected.forEach((line, k) => assert.equal(actual[k], line, `line ${k + 1}: ${actual[k]}`));
    assert.equal(actual.length, expected.length);
  });
}
