import { resolve } from "node:path";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import { STAND_INS } from "./frontend/stand-ins.js";

/** Follows an import as Pocket's bundle does, where a stand-in can close a cycle of its own. */
const standIns = {
  interfaceVersion: 3,
  name: "stand-ins",
  resolve(source) {
    const [, path] = STAND_INS.find(([pattern]) => pattern.test(source)) ?? [];
    return path ? { found: true, path: resolve(import.meta.dirname, path) } : { found: false };
  },
};

export default [
  { ignores: ["static/built/", ".venv/", ".newest/", ".dev-data/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["frontend/**"],
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  { files: ["frontend/pocket/**"], settings: { "import-x/resolver-next": [standIns, createNodeResolver()] } },
  { files: ["frontend/build.js", "tests/frontend/**", "tests/pocket/**"], languageOptions: { globals: globals.node } },
];
