import js from "@eslint/js";
import globals from "globals";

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
  { files: ["frontend/build.js", "tests/frontend/**", "tests/pocket/**"], languageOptions: { globals: globals.node } },
];
