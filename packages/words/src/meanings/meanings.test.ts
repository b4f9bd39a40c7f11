import { describe, expect, it } from "vitest";
import { ENGLISH } from "../english";
import { isOffensive } from "../offensive";
import { meaningOf } from ".";

const lines = ENGLISH.secrets.flatMap((word) => meaningOf(word) ?? []);

describe("meaningOf", () => {
  it.each([
    ["ghost", "the visible disembodied soul of a dead person"],
    ["puppy", "a young dog"],
    ["hoped", "a form of hope: expect and wish"],
    ["hopped", "a form of hop: jump lightly"],
    ["swam", "a form of swim: travel through water"],
    ["tired", "depleted of strength or energy"],
  ])("explains %s", (word, meaning) => {
    expect(meaningOf(word)).toBe(meaning);
  });

  it.each(["constructor", "__proto__", "toString", "", "tallz", "pails", "emoji", "which", "whore"])(
    "has nothing for '%s'",
    (word) => {
      expect(meaningOf(word)).toBeNull();
    },
  );

  it.each([3, 4, 5, 6, 7, 8])("explains over 90%% of the secrets of %i letters", (length) => {
    const secrets = ENGLISH.secrets.filter((word) => word.length === length);
    expect(secrets.filter(meaningOf).length / secrets.length).toBeGreaterThan(0.9);
  });

  it("gives one plain line, without examples", () => {
    expect(lines.filter((line) => !/^[a-z][^"\n]*[^\s.,;:(]$/.test(line))).toEqual([]);
  });

  it("nearly always fits in 90 characters", () => {
    expect(lines.filter((line) => line.length > 90).length / lines.length).toBeLessThan(0.03);
  });

  it("uses no offensive word", () => {
    expect(lines.filter((line) => line.toLowerCase().split(/\W+/).some(isOffensive))).toEqual([]);
  });
});
