import { z } from "zod";
import { getGame } from "@/server/services/games/view";
import { gamesInCell, getGrid } from "@/server/services/kinds/class/grid";
import {
  describeClass,
  joinClassRace,
  leaveClass,
  startClassGame,
} from "@/server/services/kinds/class/playing";
import {
  addToRoster,
  mergePupils,
  moveGame,
  removePupil,
  renamePupil,
} from "@/server/services/kinds/class/pupils";
import { startClassRace } from "@/server/services/kinds/class/race";
import { listResults } from "@/server/services/kinds/class/results";
import {
  classesOf,
  closeClass,
  createClass,
  deleteClass,
  deleteWeek,
  renameClass,
  renewLink,
  setList,
  setShared,
} from "@/server/services/kinds/class/teaching";
import { id, language, name, text, title, word } from "../inputs";
import { shown } from "../repeats";
import { LIMITS, memberProcedure, playerProcedure, procedure, router } from "../trpc";

/** Pupils know a class by the key in its link. */
const OneLink = z.object({ shareId: id });
const OneClass = z.object({ classId: id });
const OnePupil = OneClass.extend({ pupilId: id });
const Who = z.union(
  [OneLink.extend({ name }), OneLink.extend({ pupilId: id }), OneLink.extend({ after: id })],
  "must have a shareId, and a name of up to 200 characters, a pupilId or a game's id as after",
);
const Way = z.object({
  listId: id,
  bank: z.boolean().optional(),
  language,
  hideBank: z.boolean().optional(),
  englishGuesses: z.boolean().optional(),
  clues: z
    .union(
      [z.enum(["never", "on-request"]), z.int().min(0).max(14)],
      'must be "never", "on-request" or 0 to 14 guesses',
    )
    .optional(),
});
const roster = text(20_000);

const change = memberProcedure.meta({ limit: { count: 60, minutes: 1 } });
const start = playerProcedure.meta({ limit: LIMITS.start });

export const classRouter = router({
  get: procedure.input(OneLink).query(({ ctx, input }) => describeClass(ctx.viewer, input.shareId)),

  start: start
    .meta({ view: getGame })
    .input(Who.and(z.object({ handOver: z.boolean().default(false) })))
    .mutation(({ ctx, input: { shareId, ...who } }) =>
      shown(getGame, ctx.viewer, startClassGame(ctx.viewer, shareId, who)),
    ),

  joinRace: start
    .input(Who)
    .mutation(({ ctx, input: { shareId, ...who } }) => joinClassRace(ctx.viewer, shareId, who)),

  leave: procedure
    .meta({ limit: LIMITS.start })
    .input(OneLink)
    .mutation(({ ctx, input }) => leaveClass(ctx.viewer, input.shareId)),

  mine: procedure.query(({ ctx }) => classesOf(ctx.viewer)),

  create: change
    .input(Way.extend({ name: title, roster: roster.default("") }))
    .mutation(({ ctx, input }) => createClass(ctx.viewer, input)),

  share: change
    .input(z.object({ listId: id, shared: z.boolean(), bank: z.boolean().optional() }))
    .mutation(({ ctx, input }) => setShared(ctx.viewer, input.listId, input.shared, input.bank)),

  setList: change
    .input(Way.extend(OneClass.shape))
    .mutation(({ ctx, input }) => setList(ctx.viewer, input.classId, input.listId, input)),

  rename: change
    .input(OneClass.extend({ name: title }))
    .mutation(({ ctx, input }) => renameClass(ctx.viewer, input.classId, input.name)),

  renewLink: change.input(OneClass).mutation(({ ctx, input }) => renewLink(ctx.viewer, input.classId)),

  close: change.input(OneClass).mutation(({ ctx, input }) => closeClass(ctx.viewer, input.classId)),

  delete: change.input(OneClass).mutation(({ ctx, input }) => deleteClass(ctx.viewer, input.classId)),

  deleteWeek: change
    .input(OneClass.extend({ weekId: id }))
    .mutation(({ ctx, input }) => deleteWeek(ctx.viewer, input.classId, input.weekId)),

  race: change.input(OneClass).mutation(({ ctx, input }) => startClassRace(ctx.viewer, input.classId)),

  addPupils: change
    .input(OneClass.extend({ roster }))
    .mutation(({ ctx, input }) => addToRoster(ctx.viewer, input.classId, input.roster)),

  renamePupil: change
    .input(OnePupil.extend({ name }))
    .mutation(({ ctx, input }) => renamePupil(ctx.viewer, input.classId, input.pupilId, input.name)),

  mergePupils: change
    .input(OnePupil.extend({ intoId: id }))
    .mutation(({ ctx, input }) => mergePupils(ctx.viewer, input.classId, input.pupilId, input.intoId)),

  removePupil: change
    .input(OnePupil)
    .mutation(({ ctx, input }) => removePupil(ctx.viewer, input.classId, input.pupilId)),

  moveGame: change
    .input(OnePupil.extend({ gameId: id }))
    .mutation(({ ctx, input }) => moveGame(ctx.viewer, input.classId, input.gameId, input.pupilId)),

  grid: memberProcedure
    .input(OneClass.extend({ weekId: id.optional() }))
    .query(({ ctx, input }) => getGrid(ctx.viewer, input.classId, input.weekId)),

  cell: memberProcedure
    .input(OnePupil.extend({ weekId: id, word }))
    .query(({ ctx, input }) => gamesInCell(ctx.viewer, input.classId, input)),

  results: memberProcedure
    .input(z.object({ listId: id }))
    .query(({ ctx, input }) => listResults(ctx.viewer, input.listId)),
});
