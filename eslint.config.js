import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["ports/web/page.js"], languageOptions: { globals: { startParlor: "readonly" } } },
  { files: ["ports/web/speakers-worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];
