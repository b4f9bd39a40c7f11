import { join, resolve } from "node:path";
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
  AUTH_GITHUB_ID: z.string().optional(),
  AUTH_GITHUB_SECRET: z.string().optional(),
  AUTH_OIDC_ISSUER: z.url("must be the provider's address, such as https://id.example.org").optional(),
  AUTH_OIDC_ID: z.string().optional(),
  AUTH_OIDC_SECRET: z.string().optional(),
  AUTH_OIDC_NAME: z.string().default("single sign-on"),
  AUTH_OIDC_METHOD: z
    .enum(["client_secret_basic", "client_secret_post"], "must be client_secret_basic or client_secret_post")
    .optional(),
  AUTH_URL: z
    .url({ protocol: /^https?$/, error: "must be this site's address, such as https://jotto.example.org" })
    .optional(),
  JOTTO_BACKUPS: z.string().optional(),
  JOTTO_METRICS_TOKEN: z.string().optional(),
  JOTTO_SIGN_UPS: z.enum(["on", "off"], "must be on or off").default("on"),
  JOTTO_RATE_LIMITS: z.enum(["on", "off"], "must be on or off").default("on"),
  JOTTO_PROXIES: z
    .string()
    .regex(/^\d$/, "must be the number of reverse proxies in front of Jotto, such as 1")
    .optional(),
});

type Environment = z.infer<typeof Environment>;

/** The values of settings that work only together, or null when none is set. */
function together(env: Environment, ...names: (keyof Environment & `AUTH_${string}`)[]): string[] | null {
  const set = names.find((name) => env[name]);
  const missing = names.find((name) => !env[name]);
  if (set && missing) throw new SetupError(`The setting ${missing} must be set along with ${set}.`);
  return set ? names.map((name) => env[name] ?? "") : null;
}

/** Other sites that players may sign in through. */
function providersIn(env: Environment) {
  const github = together(env, "AUTH_GITHUB_ID", "AUTH_GITHUB_SECRET");
  const oidc = together(env, "AUTH_OIDC_ID", "AUTH_OIDC_SECRET", "AUTH_OIDC_ISSUER");
  const provider = (
    id: "github" | "oidc",
    name: string,
    [clientId, clientSecret, issuer = id]: string[],
  ) => ({ id, name, issuer, clientId, clientSecret });
  return [
    ...(github ? [provider("github", "GitHub", github)] : []),
    ...(oidc ? [provider("oidc", env.AUTH_OIDC_NAME, oidc)] : []),
  ];
}

/** Whoever runs a PostgreSQL has their own backups of it, and may have many servers. */
function backupFolderIn({ JOTTO_BACKUPS, JOTTO_DATA_DIR, DATABASE_URL }: Environment): string | undefined {
  if (JOTTO_BACKUPS) return JOTTO_BACKUPS === "off" ? undefined : resolve(JOTTO_BACKUPS);
  return DATABASE_URL ? undefined : join(resolve(JOTTO_DATA_DIR), "backups");
}

const isLoopback = (host: string) => /^(127(\.\d+){3}|::1|localhost)$/i.test(host);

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
    providers: providersIn(env),
    oidcMethod: env.AUTH_OIDC_METHOD,
    signInOrigin: env.AUTH_URL && new URL(env.AUTH_URL).origin,
    backupFolder: backupFolderIn(env),
    metricsToken: env.JOTTO_METRICS_TOKEN,
    signUps: env.JOTTO_SIGN_UPS === "on",
    rateLimits: env.JOTTO_RATE_LIMITS === "on",
    // Only this machine can reach a server on loopback, so whatever forwards to it is the operator's own.
    proxies: Number(env.JOTTO_PROXIES ?? (isLoopback(env.JOTTO_HOST) ? 1 : 0)),
  };
}
