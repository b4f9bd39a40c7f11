import { resolve } from "node:path";
import { z } from "zod";

/** A fault in how the server was set up. Its message is one sentence for the operator. */
export class SetupError extends Error {}

const PORT_RANGE = "must be a whole number from 1 to 65535";

const Environment = z.object({
  PORT: z.coerce.number(PORT_RANGE).int(PORT_RANGE).min(1, PORT_RANGE).max(65535, PORT_RANGE).default(3000),
  JOTTO_HOST: z.string().default("127.0.0.1"),
  JOTTO_DATA_DIR: z.string("must name a folder"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must look like postgresql://user:password@host/database")
    .optional(),
  AUTH_SECRET: z.string().min(32, "must have at least 32 characters").optional(),
  JOTTO_RATE_LIMITS: z.enum(["on", "off"], "must be on or off").default("on"),
  JOTTO_PROXIES: z
    .string()
    .regex(/^\d$/, "must be the number of reverse proxies in front of Jotto, such as 1")
    .default("0"),
});

export type Settings = ReturnType<typeof readSettings>;

export function readSettings(environment: Record<string, string | undefined>) {
  const parsed = Environment.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new SetupError(`The setting ${issue?.path.join(".")} ${issue?.message}.`);
  }
  const env = parsed.data;
  return {
    port: env.PORT,
    host: env.JOTTO_HOST,
    dataFolder: resolve(env.JOTTO_DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    authSecret: env.AUTH_SECRET,
    rateLimits: env.JOTTO_RATE_LIMITS === "on",
    proxies: Number(env.JOTTO_PROXIES),
  };
}
