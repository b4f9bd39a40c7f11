// The one place where this server posts to another. A browser names the address, so only known services are believed.
import { createECDH, createHmac } from "node:crypto";
import type { PushSubscription } from "@jotto/database";
import { generateRequestDetails } from "web-push";
import { runtime } from "@/server/platform/runtime";
import { SECOND } from "@/server/platform/time";

/** Chrome's, Firefox's, Safari's and Edge's, over HTTPS, with no port and no user name. */
const KNOWN_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|([a-z0-9-]+\.)+(push\.apple|notify\.windows)\.com)\/[!-~]*$/;

const TIMEOUT = 5 * SECOND;

export const isKnownService = (endpoint: string): boolean => KNOWN_SERVICE.test(endpoint);

/** They follow from the site's secret, so every server has the same and no backup holds them. */
export function pushKeys() {
  const secret = createHmac("sha256", runtime().authSecret).update("web push").digest();
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(secret);
  return { publicKey: curve.getPublicKey("base64url"), privateKey: secret.toString("base64url") };
}

/** With "unknown", the service may have taken the message. With "busy", it has not, and may later. */
export type Delivery = "sent" | "gone" | "busy" | "refused" | "unknown";

function deliveryOf({ ok, status }: Response): Delivery {
  if (ok) return "sent";
  if (status === 404 || status === 410) return "gone";
  return status === 429 || status >= 500 ? "busy" : "refused";
}

export async function deliver(to: PushSubscription, message: object, keepSeconds: number): Promise<Delivery> {
  const { endpoint, p256dh, auth, site } = to;
  // A restored backup may hold what this server would not have taken.
  if (!isKnownService(endpoint)) return "gone";
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { ...pushKeys(), subject: `https://${site}` },
      TTL: keepSeconds,
    },
  );
  try {
    const signal = AbortSignal.timeout(TIMEOUT);
    const response = await fetch(endpoint, {
      method: "POST",
      redirect: "manual",
      headers,
      signal,
      body: new Uint8Array(body),
    });
    await response.body?.cancel();
    return deliveryOf(response);
  } catch (error) {
    return error instanceof Error && error.name === "TimeoutError" ? "unknown" : "busy";
  }
}
