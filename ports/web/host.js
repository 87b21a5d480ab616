// What the program asks of the page, and what the page tells it. src/ui/system/web is the other side.

import { Keyboard } from "./keyboard.js";

/** Where picked files are put, and from where written ones are downloaded. */
const workingFolder = "/files";
/** One byte more than any file but a backup may have, so that the program can name its limit. */
const pastLimit = 16 * 2 ** 20 + 1;

const preferences = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  highContrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)"),
};

export class Host {
  /** @type {Program} */
  #program = /** @type {any} */ (null);
  #keyboard = new Keyboard();

  /** @param {import("./storage.js").Storage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @param {Program} program */
  attach(program) {
    this.#program = program;
    program.FS.mkdir(workingFolder);
    program.FS.chdir(workingFolder);
    for (const preference of Object.values(preferences))
      preference.addEventListener("change", () => this.#send("look"));
    document.addEventListener("visibilitychange", () => this.#send("visibility", document.visibilityState));
    window.addEventListener("gamepadconnected", () => this.#send("gamepad"));
    window.addEventListener("hashchange", () => this.#send("open", this.takeWordFromLink() || "today"));
    window.addEventListener("contextmenu", (event) => event.preventDefault());
    window.addEventListener("dragover", (event) => this.#keepFromQt(event), true);
    window.addEventListener("drop", (event) => this.#takeDrop(event), true);
    window.addEventListener("paste", (event) => this.#notePaste(event), true);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #send(name, text = "") {
    this.#program.sendEvent?.(name, text);
  }

  /** The game, ID or "today" after the "#". It is then removed, so that a reload does not deal it again. */
  takeWordFromLink() {
    const word = location.hash.slice(1);
    history.replaceState(history.state, "", location.pathname + location.search);
    // A word that starts with a dash would be a flag.
    return new URLSearchParams(`word=${word.replaceAll("&", "%26")}`).get("word")?.replace(/^-+/, "") ?? "";
  }

  /** @param {string} word */
  linkTo(word) {
    return `${location.origin}${location.pathname}#${word}`;
  }

  /** @param {string} word */
  startAgain(word) {
    history.replaceState(null, "", `#${word}`);
    location.reload();
  }

  /** @param {keyof typeof preferences} name */
  prefers(name) {
    return preferences[name].matches;
  }

  /** @param {number} key */
  usKeyOf(key) {
    return this.#keyboard.usKeyOf(key);
  }

  /** @param {number} usKey */
  keyAt(usKey) {
    return this.#keyboard.keyAt(usKey);
  }

  /** @type {{text: string, at: number} | null} */
  #pasted = null;

  /** @param {ClipboardEvent} event */
  #notePaste(event) {
    this.#pasted = { text: event.clipboardData?.getData("text/plain") ?? "", at: event.timeStamp };
    // Firefox sends it to the page once the canvas has lost the selection, and Qt listens only on the canvas.
    if (!("chrome" in window) && !event.composedPath().some((each) => each instanceof HTMLCanvasElement))
      this.#program.qtClipboardPasteTo?.(event);
  }

  /** Ctrl+V has just brought the text. For the menu's Paste, the browser asks the player first. */
  async readClipboard() {
    const fresh = this.#pasted && performance.now() - this.#pasted.at < 1000 ? this.#pasted.text : null;
    this.#pasted = null;
    this.#send("paste", fresh ?? (await navigator.clipboard.readText().catch(() => "")));
  }

  pickFiles() {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.addEventListener("change", async () => this.#send("picked", await this.#copyIn([...(input.files ?? [])])));
    input.click();
  }

  /** Copies the folder in under its own name, in place of the one that was picked before. */
  pickFolder() {
    const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
    input.addEventListener("change", async () => {
      const files = [...(input.files ?? [])];
      const fs = this.#program.FS;
      for (const path of this.#folderFiles.splice(0)) fs.unlink(path);
      for (const file of files) {
        const path = file.webkitRelativePath;
        fs.mkdirTree(`${fs.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
        fs.writeFile(path, new Uint8Array(await file.slice(0, pastLimit).arrayBuffer()));
        this.#folderFiles.push(path);
      }
      if (files.length > 0) this.#send("picked", files[0].webkitRelativePath.split("/")[0]);
    });
    input.click();
  }

  /** @type {string[]} */
  #folderFiles = [];

  /** @param {Event} event */
  #keepFromQt(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {DragEvent} event */
  async #takeDrop(event) {
    this.#keepFromQt(event);
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text/plain") ?? "";
    this.#send("open", await this.#copyIn(files.length > 0 ? files : [new File([text], "dropped.txt")]));
  }

  /**
   * Gives the name of the one to open. The others may be the tilesets and templates of a Tiled map.
   * @param {File[]} files
   */
  async #copyIn(files) {
    for (const file of files) {
      const bytes = await (file.name.endsWith(".db") ? file : file.slice(0, pastLimit)).arrayBuffer();
      this.#program.FS.writeFile(file.name, new Uint8Array(bytes));
    }
    return (files.find((file) => /\.tm[xj]$/i.test(file.name)) ?? files[0]).name;
  }

  /** @param {string} path */
  download(path) {
    const address = URL.createObjectURL(new Blob([this.#program.FS.readFile(path)]));
    this.#program.FS.unlink(path);
    Object.assign(document.createElement("a"), { href: address, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }

  /**
   * Plays the ring of frames that a thread keeps filled.
   * @param {number} ring
   * @param {number} frames
   * @param {number} sampleRate
   */
  async startSound(ring, frames, sampleRate) {
    const context = new AudioContext({ sampleRate });
    // A browser stays silent until the player has touched the page.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => context.resume(), true);
    await context.audioWorklet.addModule(new URL("speakers-worklet.js", import.meta.url));
    new AudioWorkletNode(context, "speakers", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { memory: this.#program.wasmMemory.buffer, ring, frames },
    }).connect(context.destination);
  }
}
