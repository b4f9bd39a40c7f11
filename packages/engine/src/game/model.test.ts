import { describe, expect, it, vi } from "vitest";
import { lexiconFor } from "../fixtures.test-support";
import { replyTo, STANDARD_RULES } from "../rules";
import { JottoModel } from "./model";

const lexicon = lexiconFor();
const COMPUTER = { mode: "computer-guesses", strategy: "random" } as const;

/** With no randomness the secret is the first word, "pails". */
function start(setup) {
  const view = { processModelResponse: vi.fn(), messageViews: vi.fn(), showModalMessage: vi.fn() };
  const model = new JottoModel(view, lexicon, () => 0);
  model.newGame(setup);
  return { model, view, endings: () => view.showModalMessage.mock.calls.flat() };
}

describe("the player guesses", () => {
  it("tells the count, the guesses left and the win", () => {
    const { model, view, endings } = start({ mode: "player-guesses", difficulty: "easy" });
    model.process(" Spoil ");
    model.processHumanGuess("pails");
    expect(view.processModelResponse.mock.calls.flat()).toEqual([
      { kind: "count", number: 1, word: "spoil", jots: 4, correct: false },
      { kind: "count", number: 2, word: "pails", jots: 5, correct: true },
    ]);
    expect(view.messageViews.mock.calls.flat()).toEqual([15, 14]);
    expect(endings()).toMatchObject([{ status: "solved", secret: "pails" }]);
  });

  it("charges nothing for a refused move", () => {
    const { model, view } = start({ mode: "player-guesses", difficulty: "medium" });
    model.process("fruit");
    expect(model.process("fruit")).toMatchObject({ refusal: { code: "already-guessed" } });
    expect(model.process("zzzzz")).toMatchObject({ refusal: { code: "not-a-word" } });
    expect(model.processHumanCount(2)).toMatchObject({ refusal: { code: "wrong-mode" } });
    expect(view.messageViews.mock.calls.flat()).toEqual([12, 11]);
  });

  it("ends once when the guesses run out, and starts again", () => {
    const { model, endings } = start({ mode: "player-guesses", difficulty: "hard" });
    for (const word of lexicon.words.slice(1)) model.process(word);
    model.giveUp();
    expect(endings()).toMatchObject([{ status: "out-of-guesses", secret: "pails" }]);
    model.newGame({ mode: "player-guesses", difficulty: "hard" });
    model.giveUp();
    expect(endings()[1]).toMatchObject({ status: "resigned", secret: "pails", turns: [] });
  });
});

describe("the computer guesses", () => {
  it.each(lexicon.words)("finds %s", (secret) => {
    const { model, view, endings } = start(COMPUTER);
    while (model.playing) {
      const reply = replyTo(view.processModelResponse.mock.lastCall[0].word, secret, STANDARD_RULES);
      model.process(reply.correct ? "6" : String(reply.jots));
    }
    expect(endings()).toMatchObject([{ status: "solved", secret }]);
  });

  it.each(["", "7", "-1", "1.5", "0x1", "two"])("refuses the count “%s”", (text) => {
    expect(start(COMPUTER).model.process(text)).toMatchObject({ refusal: { code: "reply-out-of-range" } });
  });

  it("is stumped, and never done, by replies of 5", () => {
    const { model, endings } = start(COMPUTER);
    while (model.playing) model.processHumanCount(5);
    expect(endings()).toMatchObject([{ status: "stumped" }]);
  });
});
