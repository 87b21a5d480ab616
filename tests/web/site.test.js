import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";

import * as support from "./support.js";

const { cli, drop, eventually, openBrowser, press, scratch, storedFolder, storedHistory, untilStarted } = support;

let site, browser, errors;

beforeEach(async () => {
  site = await support.serve();
  errors = [];
});

afterEach(async () => {
  await browser.close();
  site.stop();
  assert.deepEqual(errors, []);
});

const visit = (word = "") => support.visit(browser, site.address + (word && `#${word}`), errors);
const untilTitled = (page, title) => eventually(async () => (await page.title()) === title);
const untilStored = (page, count) => eventually(async () => (await storedHistory(page)).length === count);

async function start(word, options) {
  browser = await openBrowser(options);
  return visit(word);
}

async function follow(page, word, title) {
  await page.evaluate((word) => (location.hash = word), word);
  await untilTitled(page, `${title} - Parlor`);
}

function codeDeal(seed) {
  const { id, secret } = cli(["play", "code", "--seed", `${seed}`, "--guesses", "10"], {
    input: "AAAA\n".repeat(10),
  }).at(-1);
  return { id, keys: [...[...secret].map((digit) => "abcdef"[digit]), "Enter"] };
}

test("a pack that is dropped is played through, and is in the store", async () => {
  const page = await start();
  const level = (title) => `level: ${title}\nE,E,E,E,E\nST,CP,P,${title === "One" ? "E" : "LA"},EN\nW,W,W,W,W\n`;
  await drop(page, "two.micepack", `parlor-pack 1\n${level("One")}${level("Two")}`);
  await untilTitled(page, "The Blind Mice - Parlor");
  await press(page, "F2");
  await page.keyboard.down("d");
  await untilStored(page, 1);
  await page.keyboard.up("d");
  await eventually(async () => {
    await press(page, "Enter");
    await page.keyboard.press("d", { delay: 1000 });
    return (await storedHistory(page)).length > 1;
  });
  assert.equal(new Set((await storedHistory(page)).map(({ id }) => id)).size, 2);
});

test("a challenge's link opens its deal, and the first try is no assisted one", async () => {
  const { id, keys } = codeDeal(3);
  const { share } = cli(["play", id], { input: `${keys.slice(0, -1).join("")}\nshare\n` }).at(-1);
  const page = await start(new RegExp(`${id}-\\w+`).exec(share)[0]);
  await untilTitled(page, "Code Master - Parlor");
  await press(page, ...keys);
  await untilStored(page, 1);
  const [{ outcome, assisted, figures }] = await storedHistory(page);
  assert.deepEqual([outcome, assisted, figures.challenge], ["won", false, 1]);
});

test("a game of each of the four is finished, and is still there after a reload and offline", async () => {
  const page = await start(codeDeal(1).id);
  await untilTitled(page, "Code Master - Parlor");
  await press(page, ...codeDeal(1).keys);
  await untilStored(page, 1);

  await drop(page, "board.txt", "....\n....\n....\n...*");
  await untilTitled(page, "Minesweeper - Parlor");
  await press(page, "Home", "ArrowUp", "ArrowUp", "ArrowUp", "Space");
  await untilStored(page, 2);

  await drop(page, "bubbles.txt", "RRR\nRRR");
  await untilTitled(page, "Bubble Breaker - Parlor");
  await press(page, "Home", "Space", "Space");
  await untilStored(page, 3);

  await drop(page, "level.csv", "E,E,E,E,E,E\nE,E,E,E,E,E\nE,ST,E,E,EN,E\nW,W,W,W,W,W");
  await untilTitled(page, "The Blind Mice - Parlor");
  await page.keyboard.down("d");
  await untilStored(page, 4);
  await page.keyboard.up("d");

  site.stop();
  await page.reload();
  await untilStarted(page);
  await follow(page, codeDeal(2).id, "Code Master");
  await press(page, ...codeDeal(2).keys);
  await untilStored(page, 5);
  assert.deepEqual(
    (await storedHistory(page)).map(({ game, outcome }) => `${game} ${outcome}`),
    ["code won", "mice won", "bubbles finished", "mines won", "code won"],
  );
});

test("a move survives a closed tab, and the game goes on in the next", async () => {
  const { id, keys } = codeDeal(3);
  const page = await start(id);
  await press(page, "a", "a", "b", "b", "Enter");
  await eventually(async () => {
    const folder = await storedFolder(page);
    try {
      return cli(["play", "code", "--resume"], { folder })[0].guesses_left === 9;
    } catch {
      return false; // It has no unfinished game yet.
    }
  });
  await page.close();
  const next = await visit("code");
  await press(next, ...keys);
  await untilStored(next, 1);
  const [game] = await storedHistory(next);
  assert.deepEqual([game.id, game.score], [id, 2]);
});

test("two tabs keep each other's games", async () => {
  const tabs = [await start(), await visit()];
  for (let round = 0; round < 2; ++round) {
    const deals = [codeDeal(10 + round), codeDeal(20 + round)];
    for (const [index, tab] of tabs.entries()) {
      await press(tab, "Alt+w");
      await untilTitled(tab, "Parlor");
      await follow(tab, deals[index].id, "Code Master");
    }
    await Promise.all(tabs.map((tab, index) => press(tab, ...deals[index].keys)));
    await untilStored(tabs[0], 2 * round + 2);
  }
  assert.equal(new Set((await storedHistory(tabs[1])).map(({ id }) => id)).size, 4);
});

test("a new version of the site takes over, with the games", async () => {
  const page = await start(codeDeal(1).id);
  await press(page, ...codeDeal(1).keys);
  await untilStored(page, 1);
  const versionOf = () => page.evaluate(() => document.documentElement.dataset.version);
  const old = await versionOf();
  site.folder = mkdtempSync(join(scratch, "site-"));
  cpSync(support.siteFolder, site.folder, { recursive: true });
  renameSync(join(site.folder, old), join(site.folder, "next"));
  execFileSync("sed", ["-i", `s/${old}/next/g`, "index.html", "service-worker.js"], { cwd: site.folder });
  await page.addInitScript(() => {
    navigator.serviceWorker.oncontrollerchange = () => (window.updated = true);
  });
  await page.reload();
  await page.waitForFunction(() => window.updated, null, { timeout: 120_000 });
  await page.reload();
  await untilStarted(page);
  assert.equal(await versionOf(), "next");
  await follow(page, codeDeal(2).id, "Code Master");
  await press(page, ...codeDeal(2).keys);
  await untilStored(page, 2);
});

test("a backup moves from the desktop to the browser and back", async () => {
  const folder = mkdtempSync(join(scratch, "desktop-"));
  cli(["play", "code"], { folder, input: "AAAA\n".repeat(10) });
  cli(["backup", join(folder, "desktop.db")], { folder });
  const page = await start(codeDeal(1).id);
  await press(page, ...codeDeal(1).keys, "Alt+w");
  await untilTitled(page, "Parlor");
  const toRecords = ["Alt+g", ...Array(4).fill("ArrowDown"), "ArrowRight"];
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, ...toRecords, "r")]);
  await chooser.setFiles(join(folder, "desktop.db"));
  await untilStored(page, 2);
  await eventually(async () => (await page.locator(".qt-window:visible").count()) === 1);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, ...toRecords, "b")]);
  assert.match(download.suggestedFilename(), /^parlor-backup-.*\.db$/);
  assert.equal(cli(["restore", await download.path()])[0].games_added, 2);
});

test("a picked folder of replays is imported, and the course opens", async () => {
  const folder = mkdtempSync(join(scratch, "desktop-"));
  const replays = mkdtempSync(join(scratch, "replays-"));
  cli(["play", "mines11s212"], { folder, input: "open 4 4\nopen 4 1\n" });
  cli(["export", "1", join(replays, "lost.parlor")], { folder });
  const page = await start("");
  const toImport = ["Alt+g", ...Array(4).fill("ArrowDown"), "ArrowRight", "i"];
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, ...toImport)]);
  await chooser.setFiles(replays);
  await untilTitled(page, "History - Parlor");
  await eventually(async () => cli(["history", "--imported"], { folder: await storedFolder(page) }).length === 1);
  await follow(page, "mines", "Minesweeper");
  await press(page, "Control+k");
  await untilTitled(page, "Course and drills - Parlor");
});

test("a pasted position gets its questions, and Enter takes each one's highlighted answer", async () => {
  const page = await start("", { permissions: ["clipboard-read", "clipboard-write"] });
  const untilAsked = (text) =>
    page.locator(".qt-window:visible .window-name", { hasText: text }).waitFor({ state: "attached" });
  await page.evaluate(() => navigator.clipboard.writeText("HHHHH\nH121H\nH212H\nHHHHH"));
  await press(page, "Control+v");
  await untilAsked("Which game");
  await press(page, "Enter");
  await untilAsked("How many mines");
  await press(page, "5", "Enter");
  await untilTitled(page, "Minesweeper - Parlor");
});

test("a dialog stays in view when the window shrinks", async () => {
  const page = await start();
  await press(page, "F1");
  const dialog = page.locator(".qt-window:visible").nth(1);
  await dialog.waitFor();
  await page.setViewportSize({ width: 420, height: 560 });
  await eventually(async () => {
    const { x, y, width, height } = await dialog.boundingBox();
    return x >= -1 && y >= -1 && x + width <= 421 && y + height <= 561;
  });
});

test("a phone plays by touch", async () => {
  const board = cli(["mines", "generate", "--size", "9x9", "--mines", "30", "--first", "4,4", "--seed", "1"])[0];
  const page = await start(board.id, {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  for (let y = 360; y < 640; y += 40) for (const x of [120, 195, 270]) await page.touchscreen.tap(x, y);
  await untilStored(page, 1);
  assert.equal((await storedHistory(page))[0].id, board.id);
});

test("sound reaches the speakers, in the browser's language", async () => {
  browser = await openBrowser({ locale: "de-DE" });
  await browser.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
      window.analyser = connect.call(this, new AnalyserNode(this.context));
      return connect.call(this, target);
    };
  });
  const page = await visit("mice");
  await untilTitled(page, "Die blinden Mäuse - Parlor");
  await press(page, "Shift");
  await press(page, "ArrowDown");
  await page.waitForFunction(() => {
    const samples = new Float32Array(2048);
    window.analyser?.getFloatTimeDomainData(samples);
    return samples.some((sample) => sample > 0.02);
  });
});

test("a gamepad starts a game", async () => {
  const page = await start();
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0], buttons };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
    buttons[0] = { pressed: true, value: 1 };
    setTimeout(() => (buttons[0] = { pressed: false, value: 0 }), 1000);
  });
  await untilTitled(page, "Minesweeper - Parlor");
});

/** Serves a copy of the site, whose storage worker starts with this. */
function beginWorkerWith(script) {
  site.folder = mkdtempSync(join(scratch, "site-"));
  cpSync(support.siteFolder, site.folder, { recursive: true });
  const version = /data-version="(\w+)"/.exec(readFileSync(join(site.folder, "index.html"), "utf8"))[1];
  const worker = join(site.folder, version, "storage-worker.js");
  writeFileSync(worker, `${script}\n${readFileSync(worker, "utf8")}`);
}

test("a game that is won while the storage is full is stored once there is room", async () => {
  beginWorkerWith(`{
    const channel = new BroadcastChannel("disk");
    const put = IDBObjectStore.prototype.put;
    const refuse = () => {
      channel.postMessage("refused");
      throw new DOMException("", "QuotaExceededError");
    };
    channel.onmessage = ({ data }) => (IDBObjectStore.prototype.put = data === "full" ? refuse : put);
  }`);
  const page = await start(codeDeal(1).id);
  await press(page, ...codeDeal(1).keys);
  await untilStored(page, 1);
  await page.evaluate(() => {
    window.disk = new BroadcastChannel("disk");
    window.disk.onmessage = () => (window.refused = true);
    window.disk.postMessage("full");
  });
  await follow(page, "mines", "Minesweeper");
  await follow(page, codeDeal(2).id, "Code Master");
  await press(page, ...codeDeal(2).keys, "Alt+w");
  await untilTitled(page, "Parlor");
  await page.waitForFunction(() => window.refused);
  assert.equal((await storedHistory(page)).length, 1);
  await page.evaluate(() => window.disk.postMessage("room"));
  await follow(page, codeDeal(3).id, "Code Master");
  await press(page, ...codeDeal(3).keys);
  await untilStored(page, 3);
});

test("without IndexedDB a game can still be played and backed up", async () => {
  beginWorkerWith('indexedDB.open = () => { throw new DOMException("", "SecurityError"); };');
  const page = await start(codeDeal(1).id);
  await press(page, ...codeDeal(1).keys, "Alt+w");
  await untilTitled(page, "Parlor");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Alt+g", ...Array(4).fill("ArrowDown"), "ArrowRight", "b"),
  ]);
  assert.equal(cli(["restore", await download.path()])[0].games_added, 1);
});

test("where nothing at all may be stored, the page says so", async () => {
  browser = await openBrowser();
  await browser.addInitScript(() => {
    caches.open = () => Promise.reject(new DOMException("", "SecurityError"));
  });
  const page = await browser.newPage();
  await page.goto(site.address);
  await page.getByText("does not let Parlor store anything").waitFor();
});
