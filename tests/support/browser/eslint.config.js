import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "max-len": ["error", { code: 100 }],
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        files: ["client/platform/**"],
        languageOptions: { globals: { ...globals.browser, createDarkroom: "readonly" } },
    },
    {
        files: ["client/platform/emscripten.js"],
        languageOptions: {
            globals: {
                DEFAULT_LIBRARY_FUNCS_TO_INCLUDE: "readonly",
                LibraryManager: "readonly",
                mergeInto: "readonly",
                Module: "readonly",
            },
        },
    },
    {
        // Some of their functions are sent to the page.
        files: ["tests/**"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
