// A claim is a file that tells whether the process that made it still lives: a listening socket.
// The kernel answers for it even while the event loop is blocked, and stops the moment the process
// dies. Neither a process id (reused, or the same in two containers) nor a heartbeat can promise that.

import { once } from "node:events";
import { lstat, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { basename, dirname, join } from "node:path";
import { codeOf } from "../database-error";

/** Longer socket paths are silently cut short: at 104 bytes on macOS, and 108 on Linux. */
const LONGEST_ADDRESS = 100;

/** Returns the way to close the claim. It does not keep the process alive. */
export async function openClaim(path: string): Promise<() => Promise<void>> {
  let server: Server;
  try {
    server = await withAddress(path, listen);
  } catch {
    // Windows and some shared disks hold no sockets. There a plain file stands for one kept elsewhere.
    await writeFile(path, "");
    server = await listen(addressElsewhere(path));
  }
  return async () => {
    server.close();
    await rm(path, { force: true });
  };
}

export async function isClaimAlive(path: string): Promise<boolean> {
  try {
    await ((await lstat(path)).isSocket()
      ? withAddress(path, tryConnecting)
      : tryConnecting(addressElsewhere(path)));
    return true;
  } catch (error) {
    // Any other failure, such as a full backlog, is no proof of death.
    return codeOf(error) !== "ECONNREFUSED" && codeOf(error) !== "ENOENT";
  }
}

async function listen(address: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  // Writable by all, so that what one user's crash leaves behind does not shut another out.
  await once(server.listen({ path: address, exclusive: true, writableAll: true }), "listening");
  // A failure to accept leaves the claim open.
  return server.on("error", () => undefined);
}

async function tryConnecting(address: string): Promise<void> {
  const socket = connect(address);
  await once(socket, "connect");
  socket.destroy();
}

function addressElsewhere(path: string): string {
  return join(process.platform === "win32" ? "\\\\.\\pipe" : "/tmp", `jotto-${basename(path)}`);
}

/** Reaches a path that is too long through a short-lived link to its folder. */
async function withAddress<T>(path: string, use: (address: string) => Promise<T>): Promise<T> {
  if (process.platform === "win32" || Buffer.byteLength(path) <= LONGEST_ADDRESS) return use(path);
  // Rethrown without its code, which `isClaimAlive` would take for the claim's answer.
  const shortcut = await mkdtemp("/tmp/jotto-").catch((cause: unknown) => {
    throw new Error("its path is too long for a socket, and /tmp is not writable", { cause });
  });
  try {
    await symlink(dirname(path), join(shortcut, "to"));
    return await use(join(shortcut, "to", basename(path)));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}
