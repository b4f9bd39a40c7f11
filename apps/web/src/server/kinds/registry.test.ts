// The engine's view hides an open game's secret too, so a fault in this rule seldom shows through the API.
import { expect, test } from "vitest";
import { useSite } from "@/server/api/site.test-support";
import { maySeeSecret } from "@/server/games/kind";
import { KINDS } from "./registry";

useSite();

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

const placeOf = (kind, gameStatus, matchStatus, [playerId, hostId, pickedBy] = VIEWERS) => ({
  kind,
  game: { playerId, status: gameStatus, round: null, assignment: { class: { teacherId: hostId } } },
  match: {
    hostId,
    status: matchStatus,
    round: 1,
    deadline: matchStatus === "playing" ? new Date(8e12) : null,
  },
  pickedBy,
});

test.each(Object.keys(KINDS))("who is shown the secret of a %s game, and when", (kind) => {
  const stages = [
    placeOf(kind, "playing", "playing"),
    placeOf(kind, "resigned", "playing"),
    placeOf(kind, "resigned", "finished"),
  ];
  expect(stages.map((place) => VIEWERS.filter((viewer) => maySeeSecret(viewer, place)))).toEqual(
    SHOWN_TO[kind],
  );
});

test.each(Object.keys(KINDS))("nobody passes for a %s game's missing player, host or picker", (kind) => {
  for (const nobody of [null, undefined])
    expect(maySeeSecret(nobody, placeOf(kind, "resigned", "finished", [nobody, nobody, nobody]))).toBe(false);
});
