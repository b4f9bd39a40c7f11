export const PASSWORD = "quiet harbour lantern 71";

type Init = Omit<RequestInit, "headers"> & { headers?: Record<string, string> };
type Answer<Result> = { result: { data: Result } } | { error: { message: string; data: { code: string } } };

/** One player's browser: it keeps cookies. A refused call throws, with the API's `code`. */
export class Client {
  constructor(
    readonly site: { readonly url: string },
    readonly cookies = new Map<string, string>(),
  ) {}

  get cookie(): string {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  protected send(url: string, init: Init): Promise<Response> {
    return fetch(url, init);
  }

  async fetch(path: string, init: Init = {}): Promise<Response> {
    const headers = { cookie: this.cookie, ...init.headers };
    const response = await this.send(this.site.url + path, { ...init, headers, redirect: "manual" });
    this.keepCookies(response.headers.getSetCookie());
    return response;
  }

  protected keepCookies(lines: string[]): void {
    for (const line of lines) {
      const [name = "", value] = line.split(/[=;]/);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
  }

  async page(path: string): Promise<string> {
    const response = await this.fetch(path);
    if (response.status !== 200) throw new Error(`${path} answered ${response.status}.`);
    return response.text();
  }

  async #call<Result>(path: string, init?: Init): Promise<Result> {
    const answer = (await (await this.fetch(`/api/trpc/${path}`, init)).json()) as Answer<Result>;
    if ("result" in answer) return answer.result.data;
    throw Object.assign(new Error(answer.error.message), { code: answer.error.data.code });
  }

  query<Result>(procedure: string, input: object = {}): Promise<Result> {
    return this.#call(`${procedure}?input=${encodeURIComponent(JSON.stringify(input))}`);
  }

  mutate<Result>(procedure: string, input: object = {}, key?: string): Promise<Result> {
    const headers = { "content-type": "application/json", ...(key && { "idempotency-key": key }) };
    return this.#call(procedure, { method: "POST", headers, body: JSON.stringify(input) });
  }

  async postToAuth(action: string, fields: Record<string, string> = {}): Promise<Response> {
    const { csrfToken } = (await (await this.fetch("/api/auth/csrf")).json()) as { csrfToken: string };
    const body = new URLSearchParams({ csrfToken, ...fields });
    return this.fetch(`/api/auth/${action}`, { method: "POST", body });
  }

  /** Gives the code of the refusal, or null when signed in. */
  async signIn(name: string, fields: Record<string, string> = {}): Promise<string | null> {
    const response = await this.postToAuth("callback/credentials", { name, password: PASSWORD, ...fields });
    const query = new URL(response.headers.get("location") ?? "").searchParams;
    return query.get("code") ?? query.get("error");
  }

  async signUp(name: string): Promise<this & { name: string; recoveryCode: string }> {
    const account = await this.mutate<{ recoveryCode: string }>("account.register", {
      name,
      password: PASSWORD,
    });
    const refusal = await this.signIn(name);
    if (refusal) throw new Error(`${name} could not sign in: ${refusal}`);
    return Object.assign(this, { name, ...account });
  }

  signOut(): Promise<Response> {
    return this.postToAuth("signout");
  }
}
