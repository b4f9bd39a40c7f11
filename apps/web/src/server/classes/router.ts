import { LOCALE_CODES } from "@jotto/messages";
import { z } from "zod";
import { id, language, name, OneLink, text, title, word } from "@/server/http/inputs";
import { LIMITS, memberProcedure, procedure } from "@/server/http/trpc";
import { choosePictures, describeClass, leaveClass } from "./arrival";
import { deleteAssignment, setList } from "./assignments";
import { gamesInCell, getGrid } from "./grid";
import { PICTURES, resetPictures } from "./pictures";
import { addToRoster, mergePupils, moveGame, removePupil, renamePupil } from "./pupils";
import { classesOf, closeClass, createClass, deleteClass, renameClass, renewLink } from "./teaching";

export const OneClass = z.object({ classId: id });
const OnePupil = OneClass.extend({ pupilId: id });
const pictures = z
  .array(z.enum(PICTURES))
  .length(2, "must be two pictures")
  .refine(([one, other]) => one !== other, "must be two different pictures");
export const Arriving = z
  .union(
    [OneLink.extend({ name }), OneLink.extend({ pupilId: id }), OneLink.extend({ after: id })],
    "must have a shareId, and a name of up to 200 characters, a pupilId or a game's id as after",
  )
  .and(z.object({ pictures: pictures.optional() }));
const Setting = z.object({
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
  /** What pupils read Jotto in. Null leaves it to each device. */
  locale: z.enum(LOCALE_CODES).nullish(),
});
const roster = text(40_000);

export const teacherProcedure = memberProcedure.meta({ limit: { count: 60, minutes: 1 } });

export const classProcedures = {
  get: procedure.input(OneLink).query(({ ctx, input }) => describeClass(ctx.viewer, input.shareId)),

  choosePictures: procedure
    .meta({ limit: LIMITS.start })
    .input(OneLink.extend({ pictures }))
    .mutation(({ ctx, input }) => choosePictures(ctx.viewer, input.shareId, input.pictures)),

  leave: procedure
    .meta({ limit: LIMITS.start })
    .input(OneLink)
    .mutation(({ ctx, input }) => leaveClass(ctx.viewer, input.shareId)),

  mine: procedure.query(({ ctx }) => classesOf(ctx.viewer)),

  create: teacherProcedure
    .input(Setting.extend({ name: title, roster: roster.default("") }))
    .mutation(({ ctx, input: { locale = ctx.facts.locale, ...input } }) =>
      createClass(ctx.viewer, { ...input, locale }),
    ),

  setList: teacherProcedure
    .input(Setting.extend(OneClass.shape))
    .mutation(({ ctx, input }) => setList(ctx.viewer, input.classId, input.listId, input)),

  rename: teacherProcedure
    .input(OneClass.extend({ name: title }))
    .mutation(({ ctx, input }) => renameClass(ctx.viewer, input.classId, input.name)),

  renewLink: teacherProcedure
    .input(OneClass)
    .mutation(({ ctx, input }) => renewLink(ctx.viewer, input.classId)),

  close: teacherProcedure.input(OneClass).mutation(({ ctx, input }) => closeClass(ctx.viewer, input.classId)),

  delete: teacherProcedure
    .input(OneClass)
    .mutation(({ ctx, input }) => deleteClass(ctx.viewer, input.classId)),

  deleteWeek: teacherProcedure
    .input(OneClass.extend({ weekId: id }))
    .mutation(({ ctx, input }) => deleteAssignment(ctx.viewer, input.classId, input.weekId)),

  addPupils: teacherProcedure
    .input(OneClass.extend({ roster }))
    .mutation(({ ctx, input }) => addToRoster(ctx.viewer, input.classId, input.roster)),

  renamePupil: teacherProcedure
    .input(OnePupil.extend({ name }))
    .mutation(({ ctx, input }) => renamePupil(ctx.viewer, input.classId, input.pupilId, input.name)),

  mergePupils: teacherProcedure
    .input(OnePupil.extend({ intoId: id }))
    .mutation(({ ctx, input }) => mergePupils(ctx.viewer, input.classId, input.pupilId, input.intoId)),

  resetPictures: teacherProcedure
    .input(OnePupil)
    .mutation(({ ctx, input }) => resetPictures(ctx.viewer, input.classId, input.pupilId)),

  removePupil: teacherProcedure
    .input(OnePupil)
    .mutation(({ ctx, input }) => removePupil(ctx.viewer, input.classId, input.pupilId)),

  moveGame: teacherProcedure
    .input(OnePupil.extend({ gameId: id }))
    .mutation(({ ctx, input }) => moveGame(ctx.viewer, input.classId, input.gameId, input.pupilId)),

  grid: memberProcedure
    .input(OneClass.extend({ weekId: id.optional() }))
    .query(({ ctx, input }) => getGrid(ctx.viewer, input.classId, input.weekId)),

  cell: memberProcedure
    .input(OnePupil.extend({ weekId: id, word }))
    .query(({ ctx, input }) => gamesInCell(ctx.viewer, input.classId, input)),
};
