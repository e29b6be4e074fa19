// Starts the Chromium that .ci/browser-check found, and opens files in it with no network.
const assert = require("node:assert/strict");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

exports.target = path.join(__dirname, "../../target");

/** Runs `use` on a file's page, and fails if the page throws or asks for anything but files. */
exports.withPage = async (file, use, { before, ...options } = {}) => {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({ offline: true, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
    await before?.(page);
    await page.goto(pathToFileURL(file).href);
    const result = await use(page);
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await browser.close();
  }
};
