import { LOCALE_CODES } from "@jotto/messages";
import { z } from "zod";
import { noteCodeSaved, recover, register, renewRecoveryCode } from "@/server/accounts/registration";
import {
  changePassword,
  chooseLanguage,
  rename,
  setOffBoards,
  settingsOf,
  signOutEverywhere,
  wordLanguageOf,
} from "@/server/accounts/settings";
import { language, name, password, text } from "@/server/http/inputs";
import { memberProcedure, playerProcedure, procedure, router } from "@/server/http/trpc";
import { BACKUP_DAYS } from "@/server/platform/daily-backups";
import { runtime } from "@/server/platform/runtime";
import { deleteAccount } from "./departures";
import { describeViewer } from "./own-data";

const Credentials = z.object({ name, password });

const sensitive = memberProcedure.meta({ limit: { count: 10, minutes: 10 } });

export const accountRouter = router({
  me: procedure.query(async ({ ctx }) => ({
    ...(await describeViewer(ctx.viewer)),
    wordLanguage: await wordLanguageOf(ctx.viewer, ctx.facts.locale),
    /** This browser's sign-in was ended from somewhere else. */
    signedOut: ctx.hasAccountCookie && !ctx.viewer,
  })),

  providers: procedure.query(() => runtime().settings.providers.map(({ id, name }) => ({ id, name }))),

  signUpsOpen: procedure.query(() => runtime().settings.signUps),

  rename: sensitive
    .input(Credentials.pick({ name: true }))
    .mutation(({ ctx, input }) => rename(ctx.viewer, input.name)),

  changePassword: sensitive
    .input(z.object({ password, newPassword: password }))
    .mutation(({ ctx, input }) => changePassword(ctx.viewer, input)),

  renewRecoveryCode: sensitive
    .input(Credentials.pick({ password: true }))
    .mutation(({ ctx, input }) => renewRecoveryCode(ctx.viewer, input.password)),

  noteCodeSaved: procedure
    .meta({ limit: { count: 200, minutes: 10 } })
    .input(z.object({ shown: z.object({ name, recoveryCode: text(100) }).optional() }))
    .mutation(({ ctx, input }) => noteCodeSaved(ctx.viewer, input.shown)),

  signOutEverywhere: sensitive.mutation(({ ctx }) => signOutEverywhere(ctx.viewer)),

  delete: sensitive
    .input(Credentials.pick({ password: true }))
    .mutation(({ ctx, input }) => deleteAccount(ctx.viewer, input.password)),

  settings: memberProcedure.query(async ({ ctx }) => ({
    ...(await settingsOf(ctx.viewer)),
    /** How long this site's own backups keep an account that has been deleted. */
    backupDays: runtime().settings.backupFolder ? BACKUP_DAYS : null,
  })),

  setOffBoards: memberProcedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(z.object({ offBoards: z.boolean() }))
    .mutation(({ ctx, input }) => setOffBoards(ctx.viewer, input.offBoards)),

  setWordLanguage: playerProcedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(z.object({ language: language.unwrap() }))
    .mutation(({ ctx, input }) => chooseLanguage(ctx.viewer, { wordLanguage: input.language })),

  setLocale: playerProcedure
    .meta({ limit: { count: 30, minutes: 1 } })
    .input(z.object({ locale: z.enum(LOCALE_CODES) }))
    .mutation(({ ctx, input }) => chooseLanguage(ctx.viewer, input)),

  register: procedure
    // Room for a class of 35 behind one address, each of whom needs a few tries.
    .meta({ limit: { count: 200, minutes: 10, by: "address" } })
    .input(Credentials)
    .mutation(async ({ ctx, input }) => {
      const registered = await register(ctx.viewer, input);
      ctx.endGuestCookie();
      return registered;
    }),

  recover: procedure
    .meta({ limit: { count: 40, minutes: 10, by: "address" } })
    .input(Credentials.extend({ recoveryCode: text(100) }))
    .mutation(({ input }) => recover(input)),
});
