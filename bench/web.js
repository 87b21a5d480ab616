// The browser version's figures in docs/performance.md: node bench/web.js NATIVE-PARLOR-BENCH-HINTS

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { drop, openBrowser, press, serve, siteFolder, visit } from "../tests/web/support.js";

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
 * The main thread's CPU milliseconds and the frames that reach the canvas, while `work` runs.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} work
 */
async function costOf(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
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
    window.clickTimes = [];
    addEventListener("pointerdown", ({ timeStamp }) => (window.clickedAt = timeStamp), true);
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      put.apply(this, given);
      if (!window.inFrame)
        queueMicrotask(() => {
          window.inFrame = false;
          window.framesShown += 1;
          if (window.clickedAt) window.clickTimes.push(performance.now() - window.clickedAt);
          window.clickedAt = 0;
        });
      window.inFrame = true;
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
const painted = (await mines.evaluate(() => window.clickTimes)).slice(1);
console.log(`A flag on Expert: painted after ${median(painted)} ms, as the median of ${painted.length}`);
console.log(`With its storing, it takes ${(flagging.busy / clicks).toFixed(1)} ms of the main thread`);

// From a click until the storage worker has committed it, which raises the revision.
const revision = () =>
  mines.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open(`parlor ${location.pathname}`));
    const head = await resultOf(database.transaction("head").objectStore("head").get(0));
    database.close();
    return JSON.stringify(head);
  });
const delays = [];
for (let click = 0; click < 25; ++click) {
  const before = await revision();
  const began = Date.now();
  await mines.mouse.click(200 + 41 * click, 300, { button: "right" });
  while ((await revision()) === before);
  delays.push(Date.now() - began);
  await setTimeout(200);
}
console.log(`A move is stored after ${median(delays)} ms, at worst ${Math.max(...delays)} ms`);
await plain.close();

const sharp = await countingBrowser({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 });
const mice = await visit(sharp, `${site.address}#mice`);
await press(mice, "Enter");
await setTimeout(2000);
async function timeFrames(name, keys) {
  await press(mice, "w");
  const { busy, frames } = await costOf(mice, async () => {
    for (const key of keys) {
      await mice.keyboard.down(key);
      await setTimeout(500);
      await mice.keyboard.up(key);
    }
  });
  console.log(
    `A platformer frame, ${name}: ${(busy / frames).toFixed(1)} ms of the main thread, over ${frames} frames`,
  );
}
await timeFrames("in level 1", "dadadadada");
const row = (tile) => Array(200).fill(tile);
const wide = [...Array(22).fill(row("E")), row("E").with(100, "ST").with(199, "EN"), row("W")];
await drop(mice, "wide.csv", wide.join("\n"));
await setTimeout(2000);
await mice.keyboard.down("d");
await setTimeout(2000);
await timeFrames("while a wide level scrolls", "dddddddddd");
await sharp.close();
site.stop();

const host = createServer((request, response) => {
  const file = join(siteFolder, "../bin", basename(request.url));
  const isProgram = /^\/parlor-bench-\w+\./.test(request.url);
  response.writeHead(200, {
    "Content-Type": { ".wasm": "application/wasm", ".js": "text/javascript" }[extname(file)] ?? "text/html",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
  response.end(isProgram ? readFileSync(file) : `<script src="${basename(file)}.js"></script>`);
});
await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
const native = execFileSync(process.argv[2], { encoding: "utf8" }).trim().split("\n");
const solving = await openBrowser({});

/**
 * What a program prints in Chromium, up to the line that starts with `last`.
 * @param {string} program
 * @param {string} last
 */
async function outputOf(program, last) {
  const page = await solving.newPage();
  const lines = [];
  page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
  await page.goto(`http://127.0.0.1:${host.address().port}/${program}`);
  while (!lines.at(-1)?.startsWith(last)) await setTimeout(500);
  await page.close();
  return lines;
}
for (const [index, line] of (await outputOf("parlor-bench-hints", native.at(-1).split(": ")[0])).entries())
  console.log(`A hint in ${line}; natively ${native[index].split(": ")[1]}`);
console.log((await outputOf("parlor-bench-kernels", "Kernels that differ")).join("\n"));
await solving.close();
host.close();

console.log(`The download: ${downloadWith("brotli")}, ${downloadWith("gzip")}`);
