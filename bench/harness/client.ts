const TIMEOUT_MS = 30_000;

/** One player's browser: it keeps cookies, and throws on any failure, so that an error is never timed as an answer. */
export class Client {
  readonly #cookies = new Map<string, string>();

  constructor(private readonly origin: string) {}

  async #send(path: string, { headers, ...init }: RequestInit & { headers?: Record<string, string> } = {}) {
    const response = await fetch(this.origin + path, {
      ...init,
      headers: { ...headers, cookie: this.cookie },
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    for (const line of response.headers.getSetCookie()) {
      const [pair = ""] = line.split(";");
      this.#cookies.set(pair.slice(0, pair.indexOf("=")), pair);
    }
    const text = await response.text();
    if (response.status !== 200)
      throw new Error(`${path} answered ${response.status}: ${text.slice(0, 200)}`);
    return text;
  }

  page(path: string): Promise<string> {
    return this.#send(path);
  }

  async query<Result>(procedure: string, input: object = {}): Promise<Result> {
    const search = new URLSearchParams({ input: JSON.stringify(input) });
    return dataOf<Result>(await this.#send(`/api/trpc/${procedure}?${search}`));
  }

  async mutate<Result>(procedure: string, input: object): Promise<Result> {
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify(input);
    return dataOf<Result>(await this.#send(`/api/trpc/${procedure}`, { method: "POST", headers, body }));
  }

  async signUp(name: string): Promise<this> {
    const password = "quiet harbour lantern 71";
    await this.mutate("account.register", { name, password });
    return this.signIn(name, password);
  }

  get cookie(): string {
    return [...this.#cookies.values()].join("; ");
  }

  async signIn(name: string, password: string): Promise<this> {
    const { csrfToken } = JSON.parse(await this.#send("/api/auth/csrf")) as { csrfToken: string };
    await this.#send("/api/auth/callback/credentials", {
      method: "POST",
      // Asks next-auth for JSON in place of a redirect.
      headers: { "x-auth-return-redirect": "1" },
      body: new URLSearchParams({ csrfToken, name, password }),
    });
    if (!this.#cookies.has("jotto.session")) throw new Error(`${name} could not sign in.`);
    return this;
  }
}

const dataOf = <Result>(text: string) => (JSON.parse(text) as { result: { data: Result } }).result.data;
