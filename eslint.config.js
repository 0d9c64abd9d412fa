import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const FLOOR = "Safari 15.4, on the oldest iPads that the pages support, does not have this.";

/**
 * Styles may use what all browsers had by the end of 2021, and what is listed here. Before you add
 * to a list, check on MDN that Safari 15.4 has it, or that the page is whole without it.
 */
const STYLES = {
  available: 2021,
  allowAtRules: ["layer"],
  allowProperties: [
    ...["accent-color", "appearance", "color-scheme", "outline", "rotate", "scale", "translate"],
    ...["overscroll-behavior", "scrollbar-width", "text-wrap", "user-select"], // whole without
  ],
  allowPropertyValues: {
    "align-content": ["start", "end"],
    "overflow-wrap": ["anywhere"],
    "text-wrap": ["balance", "pretty"],
  },
  allowSelectors: ["has", "focus-visible", "backdrop", "marker", "selection"],
  allowUnits: ["dvh", "dvw", "svh", "svw", "lvh", "lvw", "dvmin", "svmin"],
};

export default [
  { ignores: ["web/static/vendor/"] },
  {
    files: ["**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    settings: {
      targets: ["safari 15.4", "ios_saf 15.4"],
      lintAllEsApis: true,
      ignoreConditionalChecks: true,
    },
    rules: {
      ...js.configs.recommended.rules,
      "compat/compat": "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 300],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names are the players' own text. Draw with html`` from core/dom.js.",
        })),
        // The compat rule can't see these. tsconfig.json's `lib` holds the language's own methods.
        ...["timeout", "any"].map((property) => ({
          object: "AbortSignal",
          property,
          message: FLOOR,
        })),
        ...[
          "canParse",
          "requestSubmit",
          "showPicker",
          "showPopover",
          "checkVisibility",
          "startViewTransition",
          "roundRect",
        ].map((property) => ({ property, message: FLOOR })),
      ],
      "no-restricted-syntax": ["error", { selector: "StaticBlock", message: FLOOR }],
    },
  },
  {
    files: ["web/static/core/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", STYLES],
      // That rule sees no unit inside a function or a variable, and no range in a media query.
      "no-restricted-syntax": [
        "error",
        ...["Dimension[unit=/^(cq|r?lh$)/]", "Raw[value=/\\dcq/]", "FeatureRange"].map(
          (selector) => ({ selector, message: FLOOR }),
        ),
      ],
    },
  },
];
