// Lists that are ready to play.
import { LANGUAGE_CODES } from "../languages";
import { GERMAN } from "./de";
import { ENGLISH } from "./en";
import { SPANISH } from "./es";
import { FRENCH } from "./fr";

const BY_LANGUAGE = { en: ENGLISH, es: SPANISH, fr: FRENCH, de: GERMAN };

export const STARTERS = LANGUAGE_CODES.flatMap((language) =>
  BY_LANGUAGE[language].map(({ key, clues, ...starter }) => ({
    ...starter,
    id: `ready-${language}-${key}`,
    language,
    clues: Object.entries(clues),
  })),
);

export type Starter = (typeof STARTERS)[number];
