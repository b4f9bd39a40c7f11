export const DESCRIPTION = "Guess the secret word. Each guess tells you only how many letters it shares.";

/** `--color-paper` of globals.css, for the browser's own frame. */
export const PAPER = { light: "#f4eddc", dark: "#181613" };
