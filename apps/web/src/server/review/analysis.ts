// The analysis board: any guesses and scores, unless they would help in a game that allows no help.
import { cluesOf, turnsOf, type Turn } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { describeFindings } from "@jotto/messages/reasoning";
import type { Viewer } from "@/server/accounts/sessions";
import { noteHelp } from "@/server/games/assists";
import { kindOf } from "@/server/games/kind";
import { findGames } from "@/server/games/store";
import { builtInLexicon } from "@/server/games/words";
import { runtime } from "@/server/platform/runtime";
import { readPosition, type AnalysisRequest } from "@/shared/analysis";
import { Problem } from "@/shared/problem";

/** One row in common may be chance, unless it is all there is. A row scored otherwise shows another game. */
function looksLikeSameGame(entered: readonly Turn[], played: readonly Turn[]): boolean {
  const common = played.filter(({ word }) => entered.some((turn) => turn.word === word));
  const agreed = common.every(({ word, jots }) =>
    entered.some((turn) => turn.word === word && turn.jots === jots),
  );
  return agreed && common.length >= Math.max(1, Math.min(2, entered.length, played.length));
}

async function guardOpenGames(viewer: Viewer | null, entered: readonly Turn[]): Promise<void> {
  const open = viewer
    ? await findGames({ where: { playerId: viewer.id, status: "playing", mode: "player-guesses" } })
    : [];
  for (const game of open.filter(({ state }) =>
    looksLikeSameGame(entered, [...cluesOf(state), ...turnsOf(state)]),
  )) {
    if (!kindOf(game).coached) throw new Problem("scores-in-play");
    await noteHelp(game);
  }
}

export async function getAnalysis(t: Translator, viewer: Viewer | null, request: AnalysisRequest) {
  const { lexicon, position } = await readPosition(request, builtInLexicon);
  await guardOpenGames(viewer, position.turns);
  return describeFindings(t, lexicon.spelling, await runtime().solver.analyse(lexicon, position));
}
