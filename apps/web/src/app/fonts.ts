// The Latin letters are preloaded: coming after the first paint, they would rewrap the text and move the
// buttons. Other alphabets fall to the same typefaces in globals.css, which load only when needed.
import localFont from "next/font/local";

export const sans = localFont({
  src: "../../node_modules/@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2",
  weight: "400 700",
  variable: "--latin-sans",
  adjustFontFallback: false,
});

export const serif = localFont({
  src: "../../node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
  weight: "600",
  variable: "--latin-serif",
  adjustFontFallback: false,
});
