import { createECDH, randomBytes, randomUUID, type ECDH } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

const { decrypt } = createRequire(import.meta.url)("http_ece") as {
  decrypt: (body: Buffer, keys: { version: string; privateKey: ECDH; authSecret: Buffer }) => Buffer;
};

/** One browser's place at the service. */
class Inbox {
  readonly id = randomUUID();
  readonly keys = { version: "aes128gcm", privateKey: createECDH("prime256v1"), authSecret: randomBytes(16) };
  /** As a browser's `PushSubscription` is in JSON. */
  readonly subscription = {
    endpoint: `https://fcm.googleapis.com/fcm/send/${this.id}`,
    expirationTime: null,
    keys: {
      p256dh: this.keys.privateKey.generateKeys("base64url"),
      auth: this.keys.authSecret.toString("base64url"),
    },
  };
  /** Every message that was posted, whatever the answer. */
  readonly messages: unknown[] = [];
  headers?: IncomingHttpHeaders;
  answer: number | "hang" = 201;
}

/** Stands in for a browser's push service, on loopback. `reroute-push.js` brings a server's posts here. */
export class PushService {
  readonly #inboxes: Inbox[] = [];
  /** How often a redirect was followed. */
  strays = 0;

  readonly #server = createServer((request, response) => {
    const inbox = this.#inboxes.find(({ id }) => request.url?.endsWith(id));
    if (!inbox) {
      this.strays++;
      return void response.writeHead(404).end();
    }
    void buffer(request).then((body) => {
      inbox.headers = request.headers;
      inbox.messages.push(JSON.parse(String(decrypt(body, inbox.keys))));
      if (inbox.answer !== "hang")
        response.writeHead(inbox.answer, { location: `${this.url}/elsewhere` }).end();
    });
  });

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** For a `Server` that is to post here. */
  get settings() {
    const preload = new URL("reroute-push.js", import.meta.url);
    return { NODE_OPTIONS: `--import=${preload.href}`, PUSH_SERVICE_URL: this.url };
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  newInbox(): Inbox {
    const inbox = new Inbox();
    this.#inboxes.push(inbox);
    return inbox;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }
}
