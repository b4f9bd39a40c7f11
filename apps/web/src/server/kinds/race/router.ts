import { translatorFor } from "@jotto/messages/catalogues";
import { z } from "zod";
import { Arriving, OneClass, teacherProcedure } from "@/server/classes/router";
import { code, id, name, reaction, seconds, Variant } from "@/server/http/inputs";
import { shown } from "@/server/http/repeats";
import { bareProcedure, LIMITS, playerProcedure, procedure, router } from "@/server/http/trpc";
import { noteCodeKnown, requireByCode } from "@/server/matches/codes";
import { joinClassRace, startClassRace } from "./for-class";
import { createRace, emptySeat, joinRace, raceAgain, reactOnPodium, setLocked } from "./room";
import { endRoundEarly, startRound } from "./rounds";
import { describeRoom, getRace, openRaces } from "./view";

const OneRace = z.object({ raceId: id });
const Setup = Variant.extend({
  dictionaryId: id.optional(),
  englishGuesses: z.boolean().optional(),
  bank: z.boolean().optional(),
  rounds: z.int().min(1).max(10).default(1),
  seconds: seconds.default(300),
  playing: z.boolean().default(true),
  name: name.optional(),
});

const change = procedure.meta({ limit: LIMITS.move });

export const raceRouter = router({
  create: playerProcedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(Setup)
    .mutation(async ({ ctx, input: { dictionaryId, ...setup } }) => {
      const name = setup.name || (ctx.viewer.name ?? translatorFor(ctx.facts.locale)("people.host"));
      const race = await createRace(ctx.viewer, { ...setup, name, listId: dictionaryId });
      await noteCodeKnown(ctx.facts.address, race.code);
      return race;
    }),

  find: procedure
    .input(z.object({ code }))
    .query(async ({ ctx, input }) =>
      describeRoom(ctx.viewer, await requireByCode(ctx.facts.address, input.code)),
    ),

  // The code is checked first, so that guessing at codes uses up nothing that a class needs.
  join: bareProcedure
    .input(z.object({ code, name }))
    .use(async ({ ctx, input, next }) =>
      next({ ctx: { room: await requireByCode(ctx.facts.address, input.code) } }),
    )
    .concat(playerProcedure)
    .meta({ limit: LIMITS.join, view: getRace })
    .mutation(({ ctx, input }) =>
      shown(getRace, ctx.viewer, joinRace(ctx.viewer, ctx.room.match, input.name)),
    ),

  get: procedure.input(OneRace).query(({ ctx, input }) => getRace(ctx.viewer, input.raceId)),

  mine: procedure.query(({ ctx }) => openRaces(ctx.viewer)),

  start: change
    .meta({ view: getRace })
    .input(OneRace)
    .mutation(({ ctx, input }) => shown(getRace, ctx.viewer, startRound(ctx.viewer, input.raceId))),

  endRound: change
    .input(OneRace.extend({ round: z.int().optional() }))
    .mutation(({ ctx, input }) => endRoundEarly(ctx.viewer, input.raceId, input.round)),

  again: change.input(OneRace).mutation(({ ctx, input }) => raceAgain(ctx.viewer, input.raceId)),

  lock: change
    .input(OneRace.extend({ locked: z.boolean() }))
    .mutation(({ ctx, input }) => setLocked(ctx.viewer, input.raceId, input.locked)),

  remove: change
    .input(OneRace.extend({ seatId: id }))
    .mutation(({ ctx, input }) => emptySeat(ctx.viewer, input.raceId, input.seatId)),

  react: procedure
    .meta({ limit: LIMITS.reaction })
    .input(OneRace.extend({ reaction }))
    .mutation(({ ctx, input }) => reactOnPodium(ctx.viewer, input.raceId, input.reaction)),
});

/** They are served under `class`. */
export const classRaceProcedures = {
  race: teacherProcedure
    .input(OneClass)
    .mutation(({ ctx, input }) => startClassRace(ctx.viewer, input.classId)),

  joinRace: playerProcedure
    .meta({ limit: LIMITS.start })
    .input(Arriving)
    .mutation(({ ctx, input: { shareId, ...who } }) => joinClassRace(ctx.viewer, shareId, who)),
};
