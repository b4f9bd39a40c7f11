import { randomUUID } from "node:crypto";
import { MISSES } from "@jotto/harness";
import { expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { HOUR } from "@/server/platform/time";

const site = useSite();

async function begun(variant = {}) {
  const [host, guest] = [new Visitor(), new Visitor()];
  const { id: duelId } = await host.api.duel.create.mutate({ word: "Radii", opponent: "friend", ...variant });
  await guest.api.duel.join.mutate({ duelId, word: "fungo" });
  return { host, guest, duelId };
}

const guess = ({ api }, duelId, turn, word) => api.duel.guess.mutate({ duelId, turn, word });

test("the guest answers the host's winning turn, and no word or game shows before the end", async () => {
  const { host, guest, duelId } = await begun();
  expect(await refusal(guess(guest, duelId, 0, "pails"))).toBe("CONFLICT: It is not your turn yet.");
  const solved = await guess(host, duelId, 0, "fungo");
  expect(solved).toMatchObject({ status: "playing", outcome: null, you: { secret: null } });
  expect(await guess(host, duelId, 0, "fungo")).toEqual(solved);
  const views = [
    guest.api.duel.get.query({ duelId }),
    guest.api.duel.inProgress.query(),
    guest.api.history.list.query(),
  ];
  expect(JSON.stringify(await Promise.all(views))).not.toContain("radii");

  const drawn = await guess(guest, duelId, 0, "radii");
  expect(drawn).toMatchObject({ status: "finished", outcome: "drawn", you: { secret: "radii" } });
  expect((await host.api.history.list.query()).games).toMatchObject([
    { kind: "duel", outcome: "drawn", secret: "fungo" },
  ]);
  expect((await guest.api.review.get.query({ gameId: drawn.game.id })).game.secret).toBe("radii");
});

test("of visitors who race for the seat one takes it, and a bad word takes none", async () => {
  const host = new Visitor();
  const { id: duelId } = await host.api.duel.create.mutate({
    word: "fruit",
    opponent: "friend",
    repeats: false,
  });
  const join = (word, visitor = new Visitor()) => refusal(visitor.api.duel.join.mutate({ duelId, word }));
  expect(await join("ghost", host)).toMatch(/your own duel/);
  expect(await join("radii")).toMatch(/repeats a letter/);
  expect(await join("bitch")).toMatch(/cannot be a secret word/);
  const taken = "NOT_FOUND: This duel already has its two players.";
  expect((await Promise.all(["ghost", "stage", "track"].map((word) => join(word)))).sort()).toEqual([
    taken,
    taken,
    "not refused",
  ]);
});

test("the win is claimed after 72 hours, by the one who is waiting", async () => {
  site.time = Date.UTC(2027, 0, 1);
  const { host, guest, duelId } = await begun();
  site.time += 72 * HOUR - 1;
  expect(await refusal(guest.api.duel.claim.mutate({ duelId }))).toMatch(/72 hours/);
  site.time += 1;
  expect(await refusal(host.api.duel.claim.mutate({ duelId }))).toMatch(/72 hours/);
  expect((await guest.api.duel.claim.mutate({ duelId })).outcome).toBe("won");
  expect(await guest.api.duel.get.query({ duelId })).toMatchObject({
    ending: "claimed",
    game: { status: "stopped" },
  });
  expect((await host.api.history.list.query()).games).toMatchObject([
    { status: "stopped", outcome: "lost", ending: "claimed" },
  ]);
});

test("a win by the other's resignation keeps its true rules in history and exports", async () => {
  const { host, guest, duelId } = await begun();
  for (const [turn, word] of MISSES.slice(6, 8).entries())
    for (const side of [host, guest]) await guess(side, duelId, turn, word);
  await guest.api.duel.resign.mutate({ duelId });
  const won = {
    status: "stopped",
    outcome: "won",
    ending: "resigned",
    difficulty: "easy",
    rules: { guessLimit: 15 },
  };
  expect((await host.api.history.list.query()).games).toMatchObject([won]);
  expect((await (await host.fetch("/api/history/export?format=json")).json()).games).toMatchObject([won]);
});

test("a side is played as any game is, in its turn, with no coach, and no word before the duel's end", async () => {
  const { host, guest, duelId } = await begun();
  const [first, second] = await Promise.all(
    [host, guest].map(async ({ api }) => (await api.duel.get.query({ duelId })).game),
  );
  expect(await refusal(guest.guess(second, "pails"))).toBe("CONFLICT: It is not your turn yet.");
  expect(await refusal(host.api.game.get.query({ gameId: second.id }))).toMatch(/^NOT_FOUND/);
  expect(await refusal(host.api.game.hint.mutate({ gameId: first.id }))).toMatch(/^FORBIDDEN/);

  expect(await host.guess(first, "fungo")).toMatchObject({ status: "solved", secret: null });
  expect(await refusal(host.api.review.get.query({ gameId: first.id }))).toMatch(/once it is over/);
  for (const { api } of [host, guest])
    expect([await api.game.inProgress.query(), (await api.history.list.query()).games]).toEqual([[], []]);

  expect(await guest.api.game.resign.mutate({ gameId: second.id })).toMatchObject({
    outcome: "lost",
    secret: "radii",
  });
  expect(await host.api.duel.get.query({ duelId })).toMatchObject({ outcome: "won", ending: "resigned" });
});

test("an offensive guess is masked for the other player alone", async () => {
  const { host, guest, duelId } = await begun();
  expect((await guess(host, duelId, 0, "bitch")).you.turns).toMatchObject([{ word: "bitch" }]);
  expect((await guest.api.duel.get.query({ duelId })).opponent.turns).toMatchObject([
    { word: "•••••", jots: 0 },
  ]);
  expect(JSON.stringify(await guest.api.duel.inProgress.query())).not.toContain("bitch");
});

test("a newcomer's invitation that is sent twice makes one guest and one duel", async () => {
  const host = new Visitor();
  const headers = { "content-type": "application/json", "idempotency-key": randomUUID() };
  const body = JSON.stringify({ word: "ghost", opponent: "friend" });
  const send = async () =>
    (await host.fetch("/api/trpc/duel.create", { method: "POST", headers, body })).json();
  const [first, second] = await Promise.all([send(), send()]);
  expect(second).toEqual(first);
  expect(await host.api.duel.inProgress.query()).toMatchObject([{ id: first.result.data.id }]);
});

test("a rematch that is called off can be asked for again, by either player", async () => {
  const { host, guest, duelId } = await begun();
  await host.api.duel.resign.mutate({ duelId });
  for (const [asker, decliner] of [
    [host, guest],
    [guest, guest],
  ]) {
    const asked = await asker.api.duel.rematch.mutate({ duelId, word: "ghost" });
    expect(asked).toMatchObject({ status: "waiting", isInvitation: true });
    await decliner.api.duel.callOff.mutate({ duelId: asked.id });
    expect((await host.api.duel.get.query({ duelId })).rematchId).toBeNull();
  }
});

test("the link shows an invitation, and gives no say over it until one joins", async () => {
  const { id: duelId } = await new Visitor().api.duel.create.mutate({ word: "radii", opponent: "friend" });
  const stranger = new Visitor();
  await stranger.start();
  const { duel } = stranger.api;
  expect((await duel.get.query({ duelId })).status).toBe("waiting");
  for (const call of [duel.mark.mutate, duel.callOff.mutate])
    expect(await refusal(call({ duelId, marks: { a: "in" } }))).toBe(
      "NOT_FOUND: You have not joined this duel.",
    );
});

test("a rematch's second seat is kept from strangers", async () => {
  const { host, guest, duelId: first } = await begun();
  await host.api.duel.resign.mutate({ duelId: first });
  const { id: duelId } = await host.api.duel.rematch.mutate({ duelId: first, word: "ghost" });
  const join = ({ api }) => refusal(api.duel.join.mutate({ duelId, word: "stage" }));
  expect(await join(new Visitor())).toBe("NOT_FOUND: This duel already has its two players.");
  expect(await join(guest)).toBe("not refused");
});

test("two who ask for a rematch at once meet in one duel, with the same rules", async () => {
  const { host, guest, duelId } = await begun({ feedback: "placed" });
  expect((await host.api.duel.resign.mutate({ duelId })).outcome).toBe("lost");
  const [first, second] = await Promise.all(
    [host, guest].map(({ api }) => api.duel.rematch.mutate({ duelId, word: "ghost" })),
  );
  expect(first.id).toBe(second.id);
  expect(await host.api.duel.get.query({ duelId: first.id })).toMatchObject({
    status: "playing",
    rules: { feedback: "placed" },
  });
});

test.each(["random", "smart"])("the %s computer answers each move until the duel ends", async (strategy) => {
  const player = new Visitor();
  let duel = await player.api.duel.create.mutate({ word: "fruit", opponent: "computer", strategy });
  for (let turn = 0; duel.status === "playing"; turn++)
    duel = await guess(player, duel.id, turn, MISSES[turn]);
  expect(duel.opponent.turns).toHaveLength(duel.you.turns.length);
  expect(duel.outcome).toBe(duel.opponent.turns.at(-1).correct ? "lost" : "drawn");
});

test("a guest's duel and its marks follow them into an account", async () => {
  const { guest, duelId } = await begun();
  await guest.api.duel.mark.mutate({ duelId, marks: { a: "in" } });
  const account = await new Visitor().signUp();
  await guest.signIn(account.name, { keepGuestGames: "yes" });
  expect(await account.api.duel.get.query({ duelId })).toMatchObject({
    side: "second",
    game: { marks: { a: "in" } },
  });
});
