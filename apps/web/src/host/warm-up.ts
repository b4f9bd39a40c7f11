import { once } from "node:events";
import { createServer, get, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { STANDARD_RULES } from "@jotto/engine";
import { builtInLexicon } from "@/server/services/games/words";

/** Loads the words and the code that a first visitor needs, so that a class at the door does not wait for them. */
export async function warmUp(listener: RequestListener): Promise<void> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  async function visit(path: string) {
    const [page] = (await once(get({ host: "127.0.0.1", port, path, agent: false }), "response")) as [
      IncomingMessage,
    ];
    await once(page.resume(), "end");
  }
  // A failure here will be met again, and reported, by whoever asks next.
  await Promise.allSettled([
    builtInLexicon(STANDARD_RULES),
    ...["/", "/play/none", "/class/none"].map(visit),
  ]);
  server.close();
}
