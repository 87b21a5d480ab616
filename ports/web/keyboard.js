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
    for (const type of /** @type {const} */ (["keydown", "keyup"])) {
      window.addEventListener(type, (event) => this.#learn(event), true);
      window.addEventListener(type, (event) => this.#passOnIfStray(event));
    }
  }

  /**
   * When a submenu closes, Qt hides the element that has the focus, and the keys then go to the page.
   * @param {KeyboardEvent} event
   */
  #passOnIfStray(event) {
    const windows = document.getElementById("qt-shadow-container")?.shadowRoot?.querySelectorAll("canvas") ?? [];
    const canvas = [...windows].find((each) => each.offsetParent !== null);
    if (event.target !== document.body || !canvas) return;
    canvas.focus();
    if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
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
