import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { SetupError, type Settings } from "@/server/platform/settings";

/** Where to visit. Nobody can open "0.0.0.0", so it is told as this computer's own addresses. */
export function describeAddress(host: string, port: number, interfaces = networkInterfaces): string {
  const urlAt = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host !== "0.0.0.0" && host !== "::") return urlAt(host);
  const outside = Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map(({ address }) => urlAt(address));
  return (
    urlAt("127.0.0.1") + (outside.length > 0 ? ` and, for your network, at ${outside.join(" or ")}` : "")
  );
}

/** Opens the port, and says where to visit. */
export async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new SetupError(`Port ${port} is already in use: set PORT to a free one.`);
    if (code === "EACCES") throw new SetupError(`Port ${port} needs privileges: set PORT to one above 1023.`);
    throw new SetupError(`This machine cannot listen at “${host}”: set JOTTO_HOST to one of its addresses.`);
  }
  return describeAddress(host, port);
}

/** Fails as `listen` would, and leaves the port closed. */
export async function tryPort(settings: Settings): Promise<void> {
  const trial = createServer().on("connection", (socket) => socket.destroy());
  await listen(trial, settings);
  await once(trial.close(), "close");
}
