import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const outsideTypeCheck = ["**/*.test.{js,ts,tsx}", "e2e/**", "eslint.config.js", "*.cjs", ".*.cjs"];

export default defineConfig(
  { ignores: ["build", ".data", ".cache", "test-results", "playwright-report"] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { "react-hooks": reactHooks },
    rules: {
      eqeqeq: ["error", "smart"],
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": ["error", { additionalHooks: "useBrowserLayoutEffect" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Remix ends a loader by throwing a Response, and React suspends by throwing a promise.
      "@typescript-eslint/only-throw-error": [
        "error",
        { allow: [{ from: "lib", name: ["Response", "Promise"] }, "TypedResponse", "Response"] },
      ],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: outsideTypeCheck,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  { files: outsideTypeCheck, extends: [tseslint.configs.disableTypeChecked] },
  // Playwright and vitest name a fixture's callback `use`, which is no React hook.
  { files: ["e2e/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
);
