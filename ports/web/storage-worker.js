// Takes the Web Lock, and reads and writes IndexedDB, for threads that wait for its answer in shared memory.

import { blockSize, packChanges, packedSize } from "./storage-format.js";

/** @typedef {import("./storage-format.js").Changes} Changes */
/** @typedef {import("./storage-format.js").Head} Head */

// src/core/system/web/files.cpp knows these answers.
const done = 0;
const busy = -1;
const full = -2;
const failed = -3;

/** The site's own folder, so that two copies of it on one host keep apart. */
const name = `parlor ${new URL("..", import.meta.url).pathname}`;
/** @type {Head} */
const noFile = { store: 0, revision: 0, size: 0 };

/** @type {WebAssembly.Memory} */
let memory;
/** @type {Promise<IDBDatabase> | null} */
let database = null;
/**
 * What this tab's file is equal to. Null after a write that was not stored.
 * @type {Head | null}
 */
let known = noFile;
/** @type {Map<number, {release: () => void, exclusive: boolean, changes?: Changes}>} */
const locks = new Map();

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("head");
    request.result.createObjectStore("blocks", { keyPath: "index" }).createIndex("revision", "revision");
  };
  const opened = await resultOf(request);
  // The player has cleared the site's data.
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = null;
  };
  return opened;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  database ??= openDatabase().catch((error) => {
    database = null;
    throw error;
  });
  const transaction = (await database).transaction(["head", "blocks"], mode, { durability: "strict" });
  const heads = transaction.objectStore("head");
  /** @type {Head} */
  const head = (await resultOf(heads.get(0))) ?? noFile;
  return { transaction, heads, head, blocks: transaction.objectStore("blocks") };
}

/** @returns {Promise<Changes | undefined>} */
async function readChanges() {
  const { head, blocks } = await begin("readonly");
  const since = known?.store === head.store ? known.revision : 0;
  if (known?.store === head.store && since === head.revision) return undefined;
  return { head, blocks: await resultOf(blocks.index("revision").getAll(IDBKeyRange.lowerBound(since, true))) };
}

/**
 * Gives the function that releases it.
 * @param {boolean} exclusive
 * @param {number} patience
 * @returns {Promise<() => void>}
 */
function takeLock(exclusive, patience) {
  return new Promise((taken, refused) => {
    const signal = AbortSignal.timeout(patience);
    navigator.locks
      .request(
        name,
        { mode: exclusive ? "exclusive" : "shared", signal },
        () => new Promise((end) => taken(() => end(null))),
      )
      .catch(refused);
  });
}

const verbs = {
  /** @param {{memory: WebAssembly.Memory}} message */
  attach(message) {
    memory = message.memory;
  },

  /** @param {{lock: number, exclusive: boolean, patience: number}} message */
  async lock({ lock, exclusive, patience }) {
    const held = { release: await takeLock(exclusive, patience), exclusive };
    locks.set(lock, held);
    const changes = await readChanges();
    locks.set(lock, { ...held, changes });
    return changes ? packedSize(changes) : done;
  },

  /** @param {{lock: number, buffer: SharedArrayBuffer}} message */
  fetch({ lock, buffer }) {
    packChanges(/** @type {Changes} */ (locks.get(lock)?.changes), buffer);
  },

  /** @param {{head: Head}} message */
  applied({ head }) {
    known = head;
  },

  /** @param {{size: number, blocks: import("./storage-format.js").Block[]}} message */
  async publish({ size, blocks: written }) {
    const { transaction, heads, head, blocks } = await begin("readwrite");
    if (head.store !== known?.store) throw new Error("The site's data was cleared during a write.");
    const next = { store: head.store || 1 + Math.random(), revision: head.revision + 1, size };
    for (const block of written) blocks.put({ ...block, revision: next.revision });
    blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / blockSize)));
    heads.put(next, 0);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    known = next;
  },

  /** @param {{lock: number, unpublished: boolean}} message */
  unlock({ lock, unpublished }) {
    const held = locks.get(lock);
    if (held?.exclusive && unpublished) known = null;
    held?.release();
    locks.delete(lock);
  },
};

/** @param {unknown} error */
function answerTo(error) {
  const kind = error instanceof DOMException ? error.name : "";
  if (kind === "TimeoutError" || kind === "AbortError") return busy;
  return kind === "QuotaExceededError" ? full : failed;
}

addEventListener("message", async ({ data }) => {
  let answer;
  try {
    answer = (await verbs[/** @type {keyof typeof verbs} */ (data.verb)](data)) ?? done;
  } catch (error) {
    // Only a lock can be busy. A write that was cut off has failed.
    answer = answerTo(error) === busy && (data.verb !== "lock" || locks.has(data.lock)) ? failed : answerTo(error);
  }
  if (data.answer === undefined) return;
  const place = new Int32Array(memory.buffer, data.answer, 1);
  Atomics.store(place, 0, answer);
  Atomics.notify(place, 0);
});

async function stateOfStorage() {
  await navigator.locks.query();
  return (await begin("readonly")).head.store === 0 ? "empty" : "filled";
}

stateOfStorage()
  .catch(() => "refused")
  .then((state) => postMessage(state));
