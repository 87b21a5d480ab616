// Plays the ring of src/ui/system/web/speakers.cpp: two counts of frames, and then the frames, left and right.

const written = 0;
const played = 1;

class Speakers extends AudioWorkletProcessor {
  /** @param {{processorOptions: {memory: SharedArrayBuffer, ring: number, frames: number}}} options */
  constructor({ processorOptions: { memory, ring, frames } }) {
    super();
    this.counts = new Int32Array(memory, ring, 2);
    this.samples = new Float32Array(memory, ring + 8, 2 * frames);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    const start = Atomics.load(this.counts, played);
    const count = Math.min((Atomics.load(this.counts, written) - start) >>> 0, left.length);
    for (let frame = 0; frame < count; ++frame) {
      const place = (2 * ((start + frame) >>> 0)) % this.samples.length;
      left[frame] = this.samples[place];
      right[frame] = this.samples[place + 1];
    }
    Atomics.add(this.counts, played, count);
    Atomics.notify(this.counts, played);
    return true;
  }
}

registerProcessor("speakers", Speakers);
