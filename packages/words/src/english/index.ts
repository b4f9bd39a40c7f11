import groups from "../generated/languages/en.json" with { type: "json" };
import { dictionaryFrom } from "../languages/groups";

/** The built-in dictionary. It is large, so it belongs in no browser bundle. */
export const ENGLISH = dictionaryFrom(groups, "en");
