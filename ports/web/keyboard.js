/** The character that a US keyboard has on each key that is neither a letter nor a digit. */
const usSigns = new Map(
  Object.entries({
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Semicolon: ";",
    Quote: "'",
    Backquote: "`",
    Backslash: "\\",
    Comma: ",",
    Period: ".",
    Slash: "/",
  }),
);

/** Learns the player's layout from their keys. A key is named as Qt names it, by its capital's code point. */
export class Keyboard {
  /** @type {Map<number, number>} */
  #usKeys = new Map();
  /** @type {Map<number, number>} */
  #ownKeys = new Map();

  constructor() {
    for (const type of ["keydown", "keyup"])
      addEventListener(type, (event) => this.#learn(/** @type {KeyboardEvent} */ (event)), true);
  }

  /** @param {KeyboardEvent} event */
  #learn(event) {
    const usKey = (/^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? usSigns.get(event.code))?.charCodeAt(0);
    if (usKey === undefined || event.key.length !== 1) return;
    const key = event.key.toUpperCase().charCodeAt(0);
    this.#usKeys.set(key, usKey);
    if (!event.shiftKey) this.#ownKeys.set(usKey, key);
  }

  /**
   * 0 for a key that is the same on all layouts.
   * @param {number} key
   */
  usKeyOf(key) {
    return this.#usKeys.get(key) ?? 0;
  }

  /** @param {number} usKey */
  keyAt(usKey) {
    return this.#ownKeys.get(usKey) ?? usKey;
  }
}
