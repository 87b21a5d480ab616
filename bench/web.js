// The browser version's figures in docs/performance.md.

import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { openBrowser, press, serve, siteFolder, visit } from "../tests/web/support.js";

/** @param {number[]} values */
function median(values) {
  return values.sort((one, other) => one - other)[values.length >> 1].toFixed(1);
}

/** @param {string} tool */
function downloadWith(tool) {
  const files = readdirSync(siteFolder, { recursive: true, encoding: "utf8" })
    .map((name) => join(siteFolder, name))
    .filter((file) => statSync(file).isFile() && !file.endsWith("licences.txt"));
  const sizes = files.map((file) => execFileSync(tool, ["--best", "--stdout", file], { maxBuffer: 2 ** 28 }).length);
  return `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB with ${tool}`;
}

/**
 * The main thread's milliseconds and the frames that reach the canvas, while `work` runs.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} work
 */
async function costOf(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const frames = () => page.evaluate(() => window.framesShown);
  const before = { busy: await busy(), frames: await frames() };
  await work();
  return { busy: (await busy()) - before.busy, frames: (await frames()) - before.frames };
}

/** @param {object} options */
async function countingBrowser(options) {
  const browser = await openBrowser(options);
  await browser.addInitScript(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    window.framesShown = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      put.apply(this, given);
      window.framesShown += window.inFrame ? 0 : 1;
      window.inFrame = true;
      queueMicrotask(() => (window.inFrame = false));
      window.firstShownAt ??= performance.timeOrigin + performance.now();
    };
  });
  return browser;
}

const site = await serve();

const visits = { first: [], later: [] };
for (let round = 0; round < 3; ++round) {
  const browser = await countingBrowser({});
  for (const times of [visits.first, visits.later, visits.later]) {
    const began = Date.now();
    const page = await visit(browser, site.address);
    times.push((await (await page.waitForFunction(() => window.firstShownAt)).jsonValue()) - began);
    await page.close();
  }
  await browser.close();
}
console.log(`Home: ${median(visits.first)} ms at the first visit, ${median(visits.later)} ms later`);

const plain = await countingBrowser({ viewport: { width: 1440, height: 900 } });
const mines = await visit(plain, `${site.address}#mines`);
await press(mines, "Control+3");
await mines.mouse.click(720, 500);
await setTimeout(2000);
const clicks = 100;
const flagging = await costOf(mines, async () => {
  for (let click = 0; click < clicks; ++click) {
    await mines.mouse.click(200 + 41 * (click % 25), 300 + 41 * Math.floor(click / 25), { button: "right" });
    await setTimeout(60);
  }
});
console.log(`A flag on Expert, painted and stored: ${(flagging.busy / clicks).toFixed(1)} ms of the main thread`);
await plain.close();

const sharp = await countingBrowser({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 });
const mice = await visit(sharp, `${site.address}#mice`);
await press(mice, "Enter");
await setTimeout(2000);
await press(mice, "w");
const running = await costOf(mice, () => setTimeout(5000));
console.log(`A platformer frame: ${(running.busy / running.frames).toFixed(1)} ms, over ${running.frames} frames`);
await sharp.close();
site.stop();

console.log(`The download: ${downloadWith("brotli")}, ${downloadWith("gzip")}`);
