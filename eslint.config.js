import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const FOUNDRY_GLOBALS = [
  ...["game", "canvas", "ui", "foundry", "Hooks", "CONFIG", "CONST", "PIXI", "Handlebars", "fromUuid", "fromUuidSync"],
  ...["Actor", "ChatMessage", "Combat", "Combatant", "JournalEntry", "Macro", "Roll", "Scene", "TokenDocument", "User"],
];
const IMPURE_GLOBALS = ["window", "document", "navigator", "process", "Date", "performance", "setTimeout", "crypto"];
const RULESET_IDS = "/^(dsr|classic|gurps|physical)$/";

export default defineConfig(
  { ignores: ["dist", "lib", "release"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // In Foundry 14 a window may be popped out, and then the global document is the wrong one.
      "no-restricted-globals": ["error", "document"],
    },
  },
  {
    files: ["src/foundry/**/*.ts"],
    // Foundry's types give a stored document a mapped type, which this rule takes for a stranger to its own class.
    rules: { "@typescript-eslint/no-unsafe-class-instance-assignment": "off" },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/foundry/**"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, ...IMPURE_GLOBALS],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Dice are passed in." }],
    },
  },
  {
    files: ["src/{rules,tracks,systems}/**/*.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: ["**/foundry/**", "**/lang/**", "node:*"] }] },
  },
  {
    files: ["src/{tracks,foundry}/**/*.ts", "src/*.ts", "src/rules/*.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: `Literal[value=${RULESET_IDS}]`, message: "Only a ruleset's own folder may know its id." },
      ],
    },
  },
  {
    files: ["{test,tools}/**/*.{js,ts}", "*.{js,ts}"],
    extends: [ts.configs.recommended],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])),
      },
    },
  },
);
