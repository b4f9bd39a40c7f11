import type { Challenge } from "@jotto/database";
import { GUESS_LIMITS, newPlayerGame, type Difficulty, type Rules } from "@jotto/engine";
import { newId } from "@/server/platform/ids";
import { Problem } from "@/server/platform/problem";
import { db, now, runtime } from "@/server/platform/runtime";
import { requireFitName } from "./accounts/names";
import type { Viewer } from "./accounts/sessions";
import { englishSource, rulesFor, type Variant } from "./games/choice";
import { resultsOf } from "./games/results";
import { requireFindable } from "./games/secrets";
import { getGameInSlot, insertOnlyTry } from "./games/store";
import { present, summarise } from "./games/view";

const slotFor = (id: string) => `challenge:${id}`;
const rulesOf = ({ rules }: Challenge) => rules as unknown as Rules;

async function requireChallenge(id: string) {
  const challenge = await db().challenge.findUnique({
    where: { id },
    include: { maker: { select: { name: true } } },
  });
  if (!challenge) throw new Problem("NOT_FOUND", "There is no such challenge.");
  return challenge;
}

export async function createChallenge(
  maker: Viewer,
  { word, difficulty, ...variant }: Variant & { word: string; difficulty: Difficulty },
) {
  const rules = rulesFor(variant, GUESS_LIMITS[difficulty]);
  const source = englishSource();
  const secret = requireFindable(word, await runtime().dictionaries.lexicon(source, rules));
  const data = {
    id: newId(),
    makerId: maker.id,
    ...source,
    rules: { ...rules },
    word: secret,
    createdAt: now(),
  };
  return db().challenge.create({ data, select: { id: true } });
}

/** The word and the results are for the maker, and for those who have finished. */
export async function getChallenge(viewer: Viewer | null, id: string) {
  const challenge = await requireChallenge(id);
  const game = await getGameInSlot(viewer, slotFor(id));
  const yours = challenge.makerId === viewer?.id;
  const knows = yours || (game !== null && game.status !== "playing");
  return {
    id,
    yours,
    maker: challenge.maker.name,
    rules: rulesOf(challenge),
    needsName: !viewer?.name,
    game: game && summarise(game),
    revealed: knows ? { word: challenge.word, ...(await resultsOf(viewer, { slot: slotFor(id) })) } : null,
  };
}

export async function startChallenge(player: Viewer, id: string, name: string | undefined) {
  const challenge = await requireChallenge(id);
  if (challenge.makerId === player.id)
    throw new Problem("BAD_REQUEST", "You picked this word. Send the link to a friend.");
  const game = await insertOnlyTry({
    playerId: player.id,
    kind: "challenge",
    slot: slotFor(id),
    linkId: id,
    alias: name ? requireFitName(name).name : null,
    dictionaryId: challenge.dictionaryId,
    state: newPlayerGame(rulesOf(challenge), challenge.word),
  });
  return present(game);
}

export async function challengesBy(viewer: Viewer | null) {
  const rows = viewer
    ? await db().challenge.findMany({
        where: { makerId: viewer.id },
        orderBy: { createdAt: "desc" },
        take: 50,
      })
    : [];
  return rows.map(({ id, word, createdAt }) => ({ id, word, createdAt: createdAt.toISOString() }));
}
