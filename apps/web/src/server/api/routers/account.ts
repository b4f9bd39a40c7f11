import { z } from "zod";
import { describeViewer } from "@/server/services/accounts/guests";
import { recover, register } from "@/server/services/accounts/registration";
import { text } from "../inputs";
import { procedure, router } from "../trpc";

const Credentials = z.object({ name: text(200), password: text(1000) });

export const accountRouter = router({
  me: procedure.query(({ ctx }) => describeViewer(ctx.viewer)),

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
