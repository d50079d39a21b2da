import js from "@eslint/js";

const TEXT_STAYS_TEXT = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: use textContent.",
}));

export default [
  js.configs.recommended,
  {
    rules: {
      "eqeqeq": "error",
      "max-len": ["error", 110],
      "no-eval": "error",
      "no-restricted-properties": ["error", ...TEXT_STAYS_TEXT],
      "no-shadow": "error",
      "no-undef": "off", // tsc knows the browser's names
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
