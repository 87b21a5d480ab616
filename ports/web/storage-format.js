// How the store's file is kept in IndexedDB, and passed from the worker to the page.

/** Smaller blocks make a move cheaper to store, and a large store slower to load. */
export const blockSize = 16384;

/**
 * @typedef {object} Head
 * @property {number} store A random number that tells this file from one that was cleared. 0 if there is none.
 * @property {number} revision Rises with each write.
 * @property {number} size In bytes.
 *
 * @typedef {{index: number, bytes: Uint8Array}} Block
 * @typedef {{head: Head, blocks: Block[]}} Changes
 */

const headNumbers = 4;

/** @param {Changes} changes */
export function packedSize({ blocks }) {
  return 8 * headNumbers + (8 + blockSize) * blocks.length;
}

/**
 * @param {Changes} changes
 * @param {SharedArrayBuffer} buffer
 */
export function packChanges({ head, blocks }, buffer) {
  const numbers = [head.store, head.revision, head.size, blocks.length, ...blocks.map(({ index }) => index)];
  new Float64Array(buffer).set(numbers);
  blocks.forEach(({ bytes }, place) => new Uint8Array(buffer).set(bytes, 8 * numbers.length + place * blockSize));
}

/**
 * @param {SharedArrayBuffer} buffer
 * @returns {Changes}
 */
export function unpackChanges(buffer) {
  const [store, revision, size, count] = new Float64Array(buffer, 0, headNumbers);
  const blocks = [...new Float64Array(buffer, 8 * headNumbers, count)].map((index, place) => ({
    index,
    bytes: new Uint8Array(buffer, 8 * (headNumbers + count) + place * blockSize, blockSize),
  }));
  return { head: { store, revision, size }, blocks };
}
