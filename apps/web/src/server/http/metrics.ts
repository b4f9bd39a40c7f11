import { hash, timingSafeEqual } from "node:crypto";
import { runtime } from "@/server/platform/runtime";

const digestOf = (text: string) => hash("sha256", text, "buffer");

export async function handleMetrics({ headers }: Request): Promise<Response> {
  const { settings, metrics } = runtime();
  if (!settings.metricsToken) return new Response(null, { status: 404 });
  const [, given = ""] = /^Bearer +(.*)$/i.exec(headers.get("authorization") ?? "") ?? [];
  if (!timingSafeEqual(digestOf(given), digestOf(settings.metricsToken)))
    return new Response(null, { status: 401, headers: { "www-authenticate": "Bearer" } });
  return new Response(await metrics.registry.metrics(), {
    headers: { "content-type": metrics.registry.contentType, "cache-control": "no-store" },
  });
}
