// These need PostgreSQL: the embedded database runs one transaction at a time, so there they could not fail.
import { setTimeout as sleep } from "node:timers/promises";
import { PASSWORD } from "@jotto/harness";
import { expect, test } from "vitest";
import { PAIR, refusal, useSite, Visitor } from "./site.test-support";

useSite();

const ROUNDS = 16;

/** Runs two calls together, with a different lead each round, and gives the codes of their answers. */
async function race(round, ...calls) {
  const lead = (round - ROUNDS / 2) * 2;
  const answers = calls.map((call, index) =>
    refusal(sleep(Math.max(0, index === 0 ? lead : -lead)).then(call)),
  );
  return (await Promise.all(answers)).map((answer) => answer.replace("not refused", "ok").split(":")[0]);
}

const everyRound = (work) => async () => {
  for (let round = 0; round < ROUNDS; round++) await work(round);
};

const leave = ({ api }) => api.account.delete.mutate({ password: PASSWORD });

test("games start, and the list is read, while it is being edited", async () => {
  const teacher = await new Visitor().signUp();
  const { listId, shareId } = await teacher.runClass("knee wrist island");
  const starts = [
    () => new Visitor().api.class.start.mutate({ shareId, name: "Max", pictures: PAIR }),
    () => teacher.start({ dictionaryId: listId }),
    () => teacher.api.list.get.query({ listId }),
  ];
  await everyRound(async (round) => {
    const change = round % 2 ? { remove: ["ghost"] } : { add: ["ghost"] };
    // No game has been played with this version, so the next edit deletes it.
    await teacher.api.list.edit.mutate({ listId });
    const edit = () => teacher.api.list.edit.mutate({ listId, ...change });
    expect(await race(round, edit, ...starts)).toEqual(["ok", "ok", "ok", "ok"]);
  })();
});

test(
  "a pupil starts as the list is deleted",
  everyRound(async (round) => {
    const teacher = await new Visitor().signUp();
    const { listId, shareId } = await teacher.runClass("knee wrist");
    const start = () => new Visitor().api.class.start.mutate({ shareId, name: "Max" });
    const remove = () => (round % 2 ? teacher.api.list.delete.mutate({ listId }) : leave(teacher));
    expect((await race(round, remove, start)).join()).toMatch(/^ok,(ok|NOT_FOUND)$/);
  }),
);

test(
  "an account is deleted as it resigns a ranked game",
  everyRound(async (round) => {
    const player = await new Visitor().signUp();
    const { id: gameId } = await player.start({ ranked: true });
    const answers = await race(
      round,
      () => leave(player),
      () => player.api.game.resign.mutate({ gameId }),
    );
    expect(answers.join()).toMatch(/^ok,(ok|NOT_FOUND|CONFLICT)$/);
  }),
);

test(
  "an account is deleted as an opponent joins its duel",
  everyRound(async (round) => {
    const [host, rival] = [await new Visitor().signUp(), new Visitor()];
    const { id: duelId } = await host.api.duel.create.mutate({ word: "fungo", opponent: "friend" });
    const answers = await race(
      round,
      () => leave(host),
      () => rival.api.duel.join.mutate({ duelId, word: "ghost" }),
    );
    expect(answers.join()).toMatch(/^ok,(ok|NOT_FOUND)$/);
    expect(await rival.api.duel.inProgress.query()).toEqual([]);
  }),
);

test(
  "two accounts that share a duel and a class are deleted together",
  everyRound(async (round) => {
    const [teacher, pupil] = [await new Visitor().signUp(), await new Visitor().signUp()];
    await pupil.api.class.start.mutate({ shareId: (await teacher.runClass("knee")).shareId, name: "Max" });
    const { id: duelId } = await teacher.api.duel.create.mutate({ word: "fungo", opponent: "friend" });
    await pupil.api.duel.join.mutate({ duelId, word: "ghost" });
    expect(
      await race(
        round,
        () => leave(teacher),
        () => leave(pupil),
      ),
    ).toEqual(["ok", "ok"]);
  }),
);

test(
  "a game that starts as its guest signs in reaches the account, or is refused",
  everyRound(async (round) => {
    const [account, guest] = [await new Visitor().signUp(), new Visitor()];
    await guest.start();
    const start = (tab) => () => tab.start();
    const signIn = () => guest.signIn(account.name, { keepGuestGames: "yes" });
    const tabs = [0, 15, 30].map((wait) => [wait, start(guest.copy())]);
    const [, ...starts] = await race(
      round,
      signIn,
      ...tabs.map(
        ([wait, begin]) =>
          () =>
            sleep(wait).then(begin),
      ),
    );
    expect(starts.filter((answer) => answer !== "ok" && answer !== "CONFLICT")).toEqual([]);
    expect(await account.api.game.inProgress.query()).toHaveLength(
      1 + starts.filter((answer) => answer === "ok").length,
    );
  }),
);
