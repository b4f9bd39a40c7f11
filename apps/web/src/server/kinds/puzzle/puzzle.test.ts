import { candidates, lexiconOf, replyTo, STANDARD_RULES } from "@jotto/engine";
import { ENGLISH } from "@jotto/words/english";
import { describe, expect, test } from "vitest";
import { refusal, secretOf, useSite, Visitor } from "@/server/api/site.test-support";
import { DAY, HOUR } from "@/server/platform/time";

const site = useSite();

const rowsOf = (turns) => turns.map(({ word, jots }) => ({ word, jots }));

describe("puzzles", () => {
  const start = (player, level = "easy") => player.api.puzzle.start.mutate({ level });

  test("one has three tries, hides its answer, and stays out of the statistics", async () => {
    const player = new Visitor();
    const game = await start(player, "medium");
    const secret = await secretOf(game);
    expect(game).toMatchObject({ guessesLeft: 3, turns: [], difficulty: "medium", secret: null });
    expect(JSON.stringify([game, await player.api.game.assist.query({ gameId: game.id })])).not.toContain(
      `"${secret}"`,
    );
    expect(await refusal(player.guess(game, game.clues[0].word))).toMatch(/^BAD_REQUEST/);
    expect(await player.guess(game, "mamma", "eerie", "sissy")).toMatchObject({
      status: "out-of-guesses",
      secret,
    });
    expect((await player.api.history.statistics.query()).you.games).toBe(0);
  });

  test("only those solved without the coach or the analysis board are counted", async () => {
    const player = new Visitor();
    const helps = [
      () => {},
      ({ id }) => player.api.game.assist.query({ gameId: id }),
      ({ id }) => player.api.game.hint.mutate({ gameId: id }),
      ({ clues }) => player.api.analysis.get.query({ turns: rowsOf(clues) }),
    ];
    for (const help of helps) {
      const game = await start(player);
      await help(game);
      await player.guess(game, await secretOf(game));
      // The solution, afterwards, is no help.
      await player.api.game.assist.query({ gameId: game.id });
    }
    const open = await start(player, "hard");
    expect(await player.api.puzzle.progress.query()).toEqual([
      { level: "easy", unaided: 1, open: [] },
      { level: "medium", unaided: 0, open: [] },
      { level: "hard", unaided: 0, open: [{ id: open.id, language: "en" }] },
    ]);
  });

  test("no answer comes twice in a hundred", async () => {
    const [player, answers] = [new Visitor(), new Set()];
    for (let count = 0; count < 100; count++) answers.add(await secretOf(await start(player)));
    expect(answers.size).toBe(100);
  });

  test("a sheet's number gives the same six again", async () => {
    const sheet = () => new Visitor().api.puzzle.sheet.query({ level: "easy", number: 7 });
    const puzzles = await sheet();
    expect(new Set(puzzles.map(({ secret }) => secret)).size).toBe(6);
    expect(await sheet()).toEqual(puzzles);
  });
});

describe("the analysis board", () => {
  const analyse = (player, turns, more) => player.api.analysis.get.query({ turns: rowsOf(turns), ...more });

  test("it counts the words left, and each best guess says what it would leave", async () => {
    const turns = ["pails", "fruit", "ghost"].map((word) => ({
      word,
      ...replyTo(word, "fungo", STANDARD_RULES),
    }));
    const left = candidates(lexiconOf(ENGLISH, STANDARD_RULES), { rules: STANDARD_RULES, turns });
    const analysis = await analyse(new Visitor(), turns);
    expect(analysis).toMatchObject({
      wordsLeft: left.length,
      words: left.slice(0, 200),
      letters: { p: "out" },
    });
    expect(analysis.best.map(({ winChance }) => winChance)).toEqual(
      analysis.best.map(({ word }) => (left.includes(word) ? 1 / left.length : 0)),
    );
    expect(Math.max(...analysis.best.map(({ usual }) => usual))).toBeLessThan(left.length / 2);
  });

  test.each([
    [[{ word: "pails", jots: 6 }], "cannot score more than 5"],
    [
      [
        { word: "pails", jots: 1 },
        { word: "pail", jots: 1 },
      ],
      "5 letters",
    ],
    [[{ word: "no", jots: 1 }], "3 to 8 letters"],
    [Array(31).fill({ word: "pails", jots: 1 }), "at most 30"],
  ])("it says what is wrong with a position", async (turns, cause) => {
    expect(await refusal(analyse(new Visitor(), turns))).toContain(cause);
  });

  test("it refuses the rows of an open game with no coach, in any order, until that ends", async () => {
    const player = new Visitor();
    const { id: gameId, turns } = await player.guess(
      await player.api.daily.start.mutate(),
      "mamma",
      "quoin",
      "xylem",
    );
    for (const rows of [turns, turns.toReversed(), turns.slice(1), turns.slice(0, 1)])
      expect(await refusal(analyse(player, rows))).toMatch(/^FORBIDDEN.*Finish that first/);
    expect(await refusal(analyse(new Visitor(), turns))).toBe("not refused");
    await player.api.game.resign.mutate({ gameId });
    expect(await refusal(analyse(player, turns))).toBe("not refused");
    const casual = await player.guess(await player.start(), "mamma", "quoin");
    expect(await refusal(analyse(player, casual.turns))).toBe("not refused");
  });
});

describe("a shared review", () => {
  const share = async ({ api }, { id }, shared = true) =>
    (await api.review.share.mutate({ gameId: id, shared })).shareId;
  const { api: anyone } = new Visitor();

  async function solved(player, game, first = "quoin") {
    return player.guess(game, first, await secretOf(game));
  }

  async function expectWithheld(shareId, { secret }, withheld = "in-play") {
    const seen = await anyone.review.sharedGame.query({ shareId });
    expect(seen).toMatchObject({ withheld, turns: [], secret: null, scores: [{}, { correct: true }] });
    expect(JSON.stringify(seen)).not.toContain(`"${secret}"`);
    expect(await refusal(anyone.review.shared.query({ shareId }))).toMatch(/^FORBIDDEN/);
  }

  test("it is made once, names nobody, and can be withdrawn for good", async () => {
    const player = await new Visitor().signUp();
    const open = await player.start();
    expect(await refusal(share(player, open))).toMatch(/once it is over/);
    const game = await solved(player, open);
    const shareId = await share(player, game);
    expect(await share(player, game)).toBe(shareId);
    const review = await anyone.review.shared.query({ shareId });
    expect(review).toMatchObject({ game: { secret: game.secret }, turns: [{}, {}] });
    expect(JSON.stringify(review)).not.toMatch(new RegExp(`${game.id}|${player.name}`));
    await share(player, game, false);
    expect(await share(player, game)).not.toBe(shareId);
    expect(await refusal(anyone.review.sharedGame.query({ shareId }))).toMatch(/^NOT_FOUND/);
  });

  test("a daily word's shows only scores until its date has ended everywhere, as its export does", async () => {
    site.time = Date.UTC(2027, 2, 1);
    const player = await new Visitor().signUp();
    const game = await solved(player, await player.api.daily.start.mutate());
    const shareId = await share(player, game);
    const exported = async () =>
      (await (await player.fetch("/api/history/export?format=json")).json()).games[0].secret;
    site.time += DAY + 12 * HOUR - 1;
    await expectWithheld(shareId, game);
    expect(await exported()).toBeNull();
    site.time += 1;
    expect([(await anyone.review.sharedGame.query({ shareId })).secret, await exported()]).toEqual([
      game.secret,
      game.secret,
    ]);
  });

  test("a challenge's, a class game's and an offensive one's show only scores", async () => {
    const [host, player] = [await new Visitor().signUp(), new Visitor()];
    const { id: challengeId } = await host.api.challenge.create.mutate({ word: "fungo", difficulty: "easy" });
    const { shareId } = await host.runClass("wrist");
    for (const [open, first, withheld] of [
      [await player.api.challenge.start.mutate({ challengeId })],
      [await player.api.class.start.mutate({ shareId, name: "Zoë" })],
      [await player.start(), "bitch", "may-offend"],
    ]) {
      const game = await solved(player, open, first);
      await expectWithheld(await share(player, game), game, withheld);
    }
  });
});
