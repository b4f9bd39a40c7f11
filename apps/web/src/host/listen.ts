import { once } from "node:events";
import type { Server } from "node:http";
import { isIPv6 } from "node:net";
import { SetupError, type Settings } from "@/server/platform/settings";

/** Opens the port, and gives the address to visit. */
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
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
