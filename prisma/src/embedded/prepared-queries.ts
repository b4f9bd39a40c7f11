import {
  parse,
  protocol,
  types,
  type PGlite,
  type QueryOptions,
  type Transaction,
} from "@electric-sql/pglite";

/** Each length of an id list makes a new statement, so the cache needs a bound. */
const MOST_STATEMENTS = 300;

const { serialize } = protocol;

type Statement = { name: string; parameterTypes: number[] };

/**
 * A PGlite whose queries are prepared once. PGlite's own `query`
 * parses and plans each time, and copies its table of parsers, which together cost more than running one.
 */
export function withPreparedQueries(pglite: PGlite): PGlite {
  const statements = new Map<string, Statement>();
  let adapterParsers: PGlite["parsers"] | undefined;

  /** The sync commits, unless a transaction is open, and is also what lets PostgreSQL go on after an error. */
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
    const values = parameters.map((value, index) => {
      const type = parameterTypes[index] ?? 0;
      if (value === null || value === undefined) return null;
      const text = (pglite.serializers[type] ?? String)(value);
      // PGlite encodes text in JavaScript, which takes a large list a seventh of a second.
      return type === types.TEXT ? Buffer.from(text) : text;
    });
    const answer = await send(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: "P" }),
      serialize.execute({}),
    );
    // The adapter passes the same parsers every time.
    const parsers = options.parsers
      ? (adapterParsers ??= { ...pglite.parsers, ...options.parsers })
      : pglite.parsers;
    return parse.parseResults(answer, parsers, { rowMode: options.rowMode })[0];
  }

  /** Prisma may send a transaction's queries side by side, or late, after it has timed out. */
  const within = (tx: Transaction) =>
    ({
      rollback: () => tx.rollback(),
      query: (...query: Parameters<typeof run>) =>
        tx.closed
          ? Promise.reject(new Error("The transaction has ended"))
          : pglite.runExclusive(() => run(...query)),
    }) as Transaction;

  return {
    // Waits for any open transaction, as `query` does. PGlite is pinned, and a test holds it to this.
    query: (...query: Parameters<typeof run>) =>
      pglite._runExclusiveTransaction(() => pglite.runExclusive(() => run(...query))),
    exec: pglite.exec.bind(pglite),
    transaction: <T>(work: (tx: Transaction) => Promise<T>) => pglite.transaction((tx) => work(within(tx))),
  } as PGlite;
}
