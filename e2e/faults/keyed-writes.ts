import { randomUUID } from "node:crypto";
import { PASSWORD } from "@jotto/harness";
import { expect } from "vitest";
import { Player } from "./player";

const RANKED = { mode: "player-guesses", difficulty: "easy", ranked: true };

/** Kills the server among keyed writes, sends those that had no answer again, and expects each to have been made once. */
export async function expectOnceAcrossCrashes(server, settings, kills) {
  const members = [];
  for (const name of ["Ann", "Bea", "Cat", "Dot"]) members.push(await new Player(server).signUp(name));
  const started = members.map(() => []);
  const names = new Map();
  const codes = new Map();

  const writers = [
    ...members.map(
      (member, at) => (key) =>
        member.mutate("game.start", RANKED, key).then(({ id }) => started[at].unshift(id)),
    ),
    async (key) => {
      // Numbered, since letters drawn at random may spell something that is refused.
      if (!names.has(key)) names.set(key, `New ${names.size}`);
      const name = names.get(key);
      const made = await new Player(server).mutate("account.register", { name, password: PASSWORD }, key);
      codes.set(name, made.recoveryCode);
    },
  ];

  for (let round = 0; round < kills; round++) {
    let writesLeft = 9 + round;
    let killed;
    async function writeUntilKilled(write) {
      for (;;) {
        const key = randomUUID();
        try {
          await write(key);
        } catch (error) {
          // fetch throws a TypeError when no answer comes. Anything else is a refusal.
          if (error instanceof TypeError) return () => write(key);
          throw error;
        }
        if (--writesLeft === 0) killed = server.stop("SIGKILL");
      }
    }
    const repeats = await Promise.all(writers.map(writeUntilKilled));
    await killed;
    await server.start(settings);
    await Promise.all(repeats.map((repeat) => repeat()));
  }

  for (const [at, member] of members.entries()) {
    const { games } = await (await member.fetch("/api/history/export?format=json")).json();
    expect(games.map(({ id }) => id).sort()).toEqual(started[at].toSorted());
    expect(games[0]).toMatchObject({ id: started[at][0], status: "playing" });
  }
  for (const [name, recoveryCode] of codes)
    await new Player(server).mutate("account.noteCodeSaved", { shown: { name, recoveryCode } });
}
