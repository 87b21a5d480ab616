// A plain file host under a sub-path, Debian's Chromium, and the desktop's parlor-cli to read what was stored.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const siteFolder = join(root, "build/web/site");
const cliProgram = process.env.PARLOR_CLI ?? join(root, "build/release/bin/parlor-cli");
export const scratch = mkdtempSync(join(tmpdir(), "parlor-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** It sends no header but the type. Its `folder` can be changed, as when a new version is put up. */
export async function serve() {
  const site = { folder: siteFolder };
  const server = createServer((request, response) => {
    const name = /^\/games\/parlor\/([\w./-]*)$/.exec(request.url)?.[1];
    try {
      const bytes = readFileSync(join(site.folder, name === "" ? "index.html" : name));
      response.writeHead(200, { "Content-Type": types[extname(name || "index.html")] ?? "application/octet-stream" });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://127.0.0.1:${server.address().port}/games/parlor/`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

/** With a profile of its own on the disk, as a player has. */
export function openBrowser(options = {}) {
  return chromium.launchPersistentContext(mkdtempSync(join(scratch, "profile-")), {
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    viewport: { width: 1100, height: 760 },
    locale: "en-GB",
    ...options,
  });
}

/** Polls, generously, since the machine may be busy. Gives the first true value, or throws. */
export async function eventually(condition) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await setTimeout(50)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`It never came true: ${condition}`);
}

export async function untilStarted(page) {
  await page.waitForFunction(() => performance.getEntriesByName("parlor-started").length > 0, null, {
    timeout: 120_000,
  });
  await page.locator("canvas.qt-window-content").first().waitFor();
}

export async function visit(browser, address, errors = []) {
  const page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  await untilStarted(page);
  return page;
}

/** Each line of its JSON. */
export function cli(words, { folder = mkdtempSync(join(scratch, "data-")), input = "" } = {}) {
  return execFileSync(cliProgram, [...words, "--json"], {
    env: { PARLOR_DATA_DIR: folder },
    input,
    stdio: "pipe",
    encoding: "utf8",
  })
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A desktop's data folder, with the file that IndexedDB holds now. */
export async function storedFolder(page) {
  const { size, blocks } = await page.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open(`parlor ${location.pathname}`));
    const transaction = database.transaction(["head", "blocks"]);
    const head = await resultOf(transaction.objectStore("head").get(0));
    const stored = await resultOf(transaction.objectStore("blocks").getAll());
    database.close();
    return { size: head?.size ?? 0, blocks: stored.map(({ bytes }) => btoa(String.fromCharCode(...bytes))) };
  });
  const folder = mkdtempSync(join(scratch, "data-"));
  const bytes = Buffer.concat(blocks.map((block) => Buffer.from(block, "base64")));
  writeFileSync(join(folder, "parlor.db"), bytes.subarray(0, size));
  return folder;
}

export async function storedHistory(page) {
  return cli(["history"], { folder: await storedFolder(page) });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function drop(page, name, text) {
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}
