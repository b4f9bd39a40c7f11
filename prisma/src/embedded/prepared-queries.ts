import { parse, protocol, type PGlite, type QueryOptions } from "@electric-sql/pglite";

/** Lists of ids make statements without end. Those past this many are not kept. */
const MOST_STATEMENTS = 300;

const { serialize } = protocol;

type Statement = { name: string; parameterTypes: number[] };

/**
 * A PGlite for Prisma's adapter, whose queries outside a transaction are prepared once. PGlite's own `query`
 * parses and plans each time, and copies its table of parsers, which together cost more than running one.
 * It takes 18% off a guess, and 28% off the wait of a class that guesses at once (docs/performance.md).
 */
export function withPreparedQueries(pglite: PGlite): PGlite {
  const statements = new Map<string, Statement>();
  let parsers: PGlite["parsers"] | undefined;

  /** The sync commits, and is also what lets PostgreSQL go on after an error. */
  const send = (...messages: Uint8Array[]) =>
    pglite
      .execProtocolStream(Buffer.concat(messages), {})
      .finally(() => pglite.execProtocolStream(serialize.sync(), {}));

  async function prepare(text: string): Promise<Statement> {
    const name = statements.size < MOST_STATEMENTS ? `prepared ${statements.size}` : "";
    const described = await send(serialize.parse({ name, text }), serialize.describe({ type: "S", name }));
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(described) };
    if (name) statements.set(text, statement);
    return statement;
  }

  async function run(sql: string, parameters: unknown[], options: QueryOptions) {
    const { name, parameterTypes } = statements.get(sql) ?? (await prepare(sql));
    const values = parameters.map((value, index) =>
      value === null || value === undefined
        ? null
        : (pglite.serializers[parameterTypes[index] ?? 0] ?? String)(value),
    );
    const answer = await send(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: "P" }),
      serialize.execute({}),
    );
    // The adapter passes the same parsers every time.
    parsers ??= { ...pglite.parsers, ...options.parsers };
    return parse.parseResults(answer, parsers, { rowMode: options.rowMode })[0];
  }

  return {
    // Waits for any open transaction, as `query` does. PGlite is pinned, and a test holds it to this.
    query: (...query: Parameters<typeof run>) => pglite._runExclusiveTransaction(() => run(...query)),
    exec: pglite.exec.bind(pglite),
    transaction: pglite.transaction.bind(pglite),
  } as PGlite;
}
