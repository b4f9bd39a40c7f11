// The engine's view hides an open game's secret too, so a fault in this rule seldom shows through the API.
import { expect, test } from "vitest";
import { KINDS, maySeeSecret } from "./kind-table";

const VIEWERS = ["player", "host", "picker", "stranger", null, undefined];

/** Who sees the secret while its game is open, once that has ended, and once its match has. */
const SHOWN_TO = {
  casual: [[], ["player"], ["player"]],
  ranked: [[], ["player"], ["player"]],
  puzzle: [[], ["player"], ["player"]],
  daily: [[], ["player"], ["player"]],
  challenge: [["host"], ["player", "host"], ["player", "host"]],
  class: [["host"], ["player", "host"], ["player", "host"]],
  duel: [["picker"], ["picker"], ["player", "picker"]],
  // Only those in the room can ask.
  race: [[], [], ["player", "host", "picker", "stranger"]],
};

const hidingOf = (kind, gameStatus, matchStatus, [playerId, hostId, pickedBy] = VIEWERS) => ({
  kind,
  game: { playerId, status: gameStatus, round: null },
  match: { hostId, status: matchStatus },
  pickedBy,
});

test.each(Object.keys(KINDS))("who is shown the secret of a %s game, and when", (kind) => {
  const stages = [
    hidingOf(kind, "playing", "playing"),
    hidingOf(kind, "resigned", "playing"),
    hidingOf(kind, "resigned", "finished"),
  ];
  expect(stages.map((hiding) => VIEWERS.filter((viewer) => maySeeSecret(viewer, hiding)))).toEqual(
    SHOWN_TO[kind],
  );
});

test.each(Object.keys(KINDS))("nobody passes for a %s game's missing player, host or picker", (kind) => {
  for (const nobody of [null, undefined])
    expect(maySeeSecret(nobody, hidingOf(kind, "resigned", "finished", [nobody, nobody, nobody]))).toBe(
      false,
    );
});
