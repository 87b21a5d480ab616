// Keeps the store's file, which is in this tab's memory, in step with the copy that all tabs share.
// src/core/system/web/files.cpp calls it, and storage-worker.js does the waiting.

import { blockSize, unpackChanges } from "./storage-format.js";

const dataFolder = "/parlor";
const storePath = `${dataFolder}/parlor.db`;

export class Storage {
  /** @type {Program} */
  #program = /** @type {any} */ (null);
  /** @type {Worker | null} */
  #worker;
  /**
   * The file as it was last equal to the stored copy. A repair puts another in its place.
   * @type {unknown}
   */
  #node = null;
  #everStored = false;
  /** @type {Set<number>} */
  #writtenBlocks = new Set();
  /** @type {Map<number, SharedArrayBuffer>} */
  #fetched = new Map();

  /** @param {Worker | null} worker None if the browser refuses storage. */
  constructor(worker) {
    this.#worker = worker;
  }

  static async open() {
    const worker = new Worker(new URL("storage-worker.js", import.meta.url), { type: "module" });
    /** @type {"refused" | "empty" | "filled"} */
    const state = await new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = reject;
    });
    // Firefox asks the player, so this waits for a second visit.
    if (state === "filled") navigator.storage?.persist?.();
    return new Storage(state === "refused" ? null : worker);
  }

  /** @param {Program} program */
  attach(program) {
    this.#program = program;
    const { FS, ENV } = program;
    FS.mkdir(dataFolder);
    ENV.PARLOR_DATA_DIR = dataFolder;
    ENV.PARLOR_STORAGE = this.#worker ? "open" : "refused";
    this.#worker?.postMessage({ verb: "attach", memory: program.wasmMemory });
    // Noting what is written lets a move cost the same in a store of any size.
    const write = FS.write;
    FS.write = (stream, bytes, offset, length, position, ...rest) => {
      const start = position ?? stream.position;
      if (stream.node === this.#node)
        for (let block = Math.floor(start / blockSize); block * blockSize < start + length; ++block)
          this.#writtenBlocks.add(block);
      return write(stream, bytes, offset, length, position, ...rest);
    };
  }

  #currentNode() {
    return this.#program.FS.analyzePath(storePath).object;
  }

  #hasChanged() {
    return this.#writtenBlocks.size > 0 || this.#currentNode() !== this.#node;
  }

  /**
   * @param {number} answer
   * @param {number} lock
   * @param {boolean} exclusive
   * @param {number} patience
   */
  lock(answer, lock, exclusive, patience) {
    this.#worker?.postMessage({ verb: "lock", answer, lock, exclusive, patience });
  }

  /** @param {number} lock */
  unlock(lock) {
    this.#worker?.postMessage({ verb: "unlock", lock, unpublished: this.#hasChanged() });
  }

  /**
   * @param {number} answer
   * @param {number} lock
   * @param {number} size
   */
  fetch(answer, lock, size) {
    const buffer = new SharedArrayBuffer(size);
    this.#fetched.set(lock, buffer);
    this.#worker?.postMessage({ verb: "fetch", answer, lock, buffer });
  }

  /** @param {number} lock */
  apply(lock) {
    const { FS } = this.#program;
    const { head, blocks } = unpackChanges(/** @type {SharedArrayBuffer} */ (this.#fetched.get(lock)));
    this.#fetched.delete(lock);
    if (head.store !== 0) {
      const stream = FS.open(storePath, this.#currentNode() ? "r+" : "w");
      FS.ftruncate(stream.fd, head.size);
      for (const { index, bytes } of blocks)
        FS.write(stream, bytes, 0, Math.min(blockSize, head.size - index * blockSize), index * blockSize);
      FS.close(stream);
    } else if (this.#currentNode() && !this.#everStored) {
      // What could not be stored is written again, and must not find itself there. A file that the player has
      // cleared from the browser stays, and is stored anew with the next move.
      FS.unlink(storePath);
    }
    this.#node = head.store !== 0 ? this.#currentNode() : null;
    this.#everStored ||= head.store !== 0;
    this.#writtenBlocks.clear();
    this.#worker?.postMessage({ verb: "applied", head });
  }

  /** @param {number} answer */
  publish(answer) {
    const { FS } = this.#program;
    const { size } = FS.stat(storePath);
    const indices =
      this.#currentNode() === this.#node ? this.#writtenBlocks : Array(Math.ceil(size / blockSize)).keys();
    const stream = FS.open(storePath, "r");
    const blocks = [...indices]
      .filter((index) => index * blockSize < size)
      .map((index) => {
        const bytes = new Uint8Array(blockSize);
        FS.read(stream, bytes, 0, blockSize, index * blockSize);
        return { index, bytes };
      });
    FS.close(stream);
    this.#worker?.postMessage(
      { verb: "publish", answer, size, blocks },
      blocks.map(({ bytes }) => bytes.buffer),
    );
  }

  published() {
    this.#node = this.#currentNode();
    this.#everStored = true;
    this.#writtenBlocks.clear();
  }
}
