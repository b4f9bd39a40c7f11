import { Agent, request, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { Client } from "@jotto/harness";

/** A crowd shares the server's cores, and `fetch` costs about as much as the server's own work does. */
export class LightClient extends Client {
  /** As a browser has. */
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 6 });

  exchange(path: string, headers: Record<string, string> = {}, body?: string) {
    const options = {
      agent: this.#agent,
      method: body ? "POST" : "GET",
      headers: { cookie: this.cookie, ...headers },
    };
    return new Promise<IncomingMessage>((resolve, reject) =>
      request(this.site.url + path, options, resolve)
        .on("error", reject)
        .end(body),
    ).then(async (response) => {
      this.keepCookies(response.headers["set-cookie"] ?? []);
      return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
    });
  }

  override async mutate<Result>(procedure: string, input: object = {}, headers = {}): Promise<Result> {
    const json = { "content-type": "application/json", ...headers };
    const { bytes } = await this.exchange(`/api/trpc/${procedure}`, json, JSON.stringify(input));
    const { result, error } = JSON.parse(bytes.toString()) as { result: { data: Result }; error?: Error };
    if (error) throw new Error(error.message);
    return result.data;
  }
}
