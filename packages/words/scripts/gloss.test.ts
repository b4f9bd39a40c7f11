import { expect, it } from "vitest";
import { shorten } from "./gloss";

const BIRD = "a small brown wading bird of the marshes";

it.each([
  ['a young dog; "the puppy barked"', "a young dog"],
  ["(botany) a living organism (e.g. a fern).", "a living organism"],
  ["used of hair; thick and poorly groomed", "thick and poorly groomed"],
  ["make an etching of", "make an etching of"],
  ["main force of a blow etc", "main force of a blow and so on"],
  ["Italian open pie", "an Italian open pie"],
  ["European butterfly", "a European butterfly"],
  [`${BIRD} (the fens) that has a long thin bill`, BIRD],
  [`${BIRD}, usually having a long thin bill`, BIRD],
  [`${BIRD} covered with speckled feathers`, `${BIRD} covered with speckled feathers`],
  [`${BIRD} and their wet usually reedy edges`, `${BIRD} and their wet usually reedy edges`],
  [`${BIRD} of northern Europe that eats worms`, `${BIRD} of northern Europe`],
])("shortens %s", (gloss, line) => {
  expect(shorten(gloss, 50)).toBe(line);
});
