import { newPlayerGame, STANDARD_RULES } from "@jotto/engine";
import { expect, test } from "vitest";
import { ALONE, summaryOf } from "./game-view";

test("a game is shown with no server, and with only the secret that its caller allows", () => {
  const begun = newPlayerGame({ ...STANDARD_RULES, guessLimit: 15 }, "steal");
  const state = { ...begun, guesses: ["least"], resigned: true };
  const game = {
    id: "own",
    kind: "casual",
    state,
    revision: 2,
    level: null,
    listName: null,
    startedAt: new Date(0),
  };
  const withheld = summaryOf(game, null, ALONE);
  expect(withheld).toMatchObject({
    status: "resigned",
    difficulty: "easy",
    turns: [{ word: "least", jots: 5 }],
  });
  expect(JSON.stringify(withheld)).not.toContain("steal");
  expect(summaryOf(game, "steal", ALONE).secret).toBe("steal");
});
