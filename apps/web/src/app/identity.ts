export const NAME = "Jotto";

/** `--color-paper` of globals.css, for the browser's own frame. */
export const PAPER = { light: "#f4eddc", dark: "#181613" };
