import { cluesOf, secretsOnly, type Lexicon, type ProvedMark } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import type { Viewer } from "@/server/accounts/sessions";
import { newSeed } from "@/server/platform/ids";
import { db, runtime } from "@/server/platform/runtime";
import { adviceOn, diagnosisOf, hintOn, questionAbout } from "@/shared/assists";
import { Problem } from "@/shared/problem";
import { kindOf } from "./kind";
import { lexiconFor, requireOwnGame, type StoredGame } from "./store";

/** The words that a game's secret can be: any, if a person chose it, and else the dictionary's secrets. */
export async function suspectsFor(game: StoredGame): Promise<Lexicon> {
  const lexicon = await lexiconFor(game);
  const isAnyWord = game.mode === "computer-guesses" || (await kindOf(game).isPickedByPerson?.(game));
  return isAnyWord ? lexicon : secretsOnly(lexicon);
}

/** Marks an open puzzle as helped. Help after its end does not count against it. */
export async function noteHelp({ id, state }: StoredGame): Promise<void> {
  if (cluesOf(state).length > 0)
    await db().game.updateMany({ where: { id, status: "playing" }, data: { helped: true } });
}

async function requireAssistable(viewer: Viewer | null, gameId: string, afterTurns?: number) {
  const game = await requireOwnGame(viewer, gameId);
  if (!kindOf(game).coached) throw new Problem("no-coach");
  await noteHelp(game);
  return questionAbout(game.state, await suspectsFor(game), afterTurns);
}

export const assist = async (
  t: Translator,
  viewer: Viewer | null,
  gameId: string,
  afterTurns?: number,
  marks?: Record<string, ProvedMark>,
) => adviceOn(t, runtime().solver, await requireAssistable(viewer, gameId, afterTurns), marks);

export const hint = async (viewer: Viewer | null, gameId: string) =>
  hintOn(runtime().solver, await requireAssistable(viewer, gameId), newSeed());

export async function diagnoseGame(t: Translator, viewer: Viewer | null, gameId: string, text: string) {
  const game = await requireOwnGame(viewer, gameId);
  return diagnosisOf(t, game.state, await lexiconFor(game), text);
}
