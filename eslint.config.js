// Only checks the scripts against MDN's data for the browsers in package.json. Biome does the linting.

import compat from "eslint-plugin-compat";

export default [
  {
    // Safari 15.6 has all of ES2022 but static blocks. tsconfig.json's `lib` refuses newer methods.
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: { "compat/compat": "error", "no-restricted-syntax": ["error", "StaticBlock"] },
  },
  {
    files: ["**/js/start/{check,early-socket}.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
