import { DIFFICULTIES, STRATEGIES } from "@jotto/engine";
import { z } from "zod";
import { getGame } from "@/server/games/view";
import { id, language, Variant, word } from "@/server/http/inputs";
import { shown } from "@/server/http/repeats";
import { Place, zoneOf } from "@/server/http/time-zones";
import { LIMITS, playerProcedure, procedure } from "@/server/http/trpc";
import { addOfflineGame, OfflineGame } from "./offline";
import { getOpenRanked, startGame } from "./start";
import { stumpRecordOf } from "./stump-record";

/** The API calls a list's id `dictionaryId`. Inside, that name is kept for a version of some words. */
const WordChoice = Variant.extend({ dictionaryId: id.optional() });

const Choice = z.discriminatedUnion("mode", [
  WordChoice.extend({
    mode: z.literal("player-guesses"),
    difficulty: z.enum(DIFFICULTIES),
    ranked: z.boolean().optional(),
    englishGuesses: z.boolean().optional(),
    bank: z.boolean().optional(),
  }),
  WordChoice.extend({
    mode: z.literal("computer-guesses"),
    strategy: z.enum(STRATEGIES),
    word: word.optional(),
  }),
]);

/** They are served under `game`. */
export const soloProcedures = {
  start: playerProcedure
    .meta({ limit: LIMITS.start, view: getGame })
    .input(Choice)
    .mutation(({ ctx, input: { dictionaryId, ...choice } }) =>
      shown(getGame, ctx.viewer, startGame(ctx.viewer, { ...choice, listId: dictionaryId })),
    ),

  addOffline: playerProcedure
    .meta({ limit: LIMITS.start })
    .input(OfflineGame)
    .mutation(({ ctx, input }) => addOfflineGame(ctx.viewer, input)),

  stumpRecord: procedure
    .input(Place.extend({ language }).nullish())
    .query(({ ctx, input }) => stumpRecordOf(ctx.viewer, zoneOf(input), input?.language)),

  openRanked: procedure
    .input(z.object({ difficulty: z.enum(DIFFICULTIES) }))
    .query(async ({ ctx, input }) => (await getOpenRanked(ctx.viewer, input.difficulty))?.id ?? null),
};
