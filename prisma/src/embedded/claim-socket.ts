// A claim is a file that tells whether the process that made it still lives: a listening socket.
// The kernel answers for it even while the event loop is blocked, and stops the moment the process
// dies. Neither a process id (reused, or the same in two containers) nor a heartbeat can promise that.

import { once } from "node:events";
import { chmod, lstat, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { connect, createServer, type Server, type Socket } from "node:net";
import { basename, dirname, join } from "node:path";
import { codeOf } from "../database-error";

/** Longer socket paths are silently cut short: at 104 bytes on macOS, and 108 on Linux. */
const LONGEST_ADDRESS = 100;

type OnConnection = (socket: Socket) => void;

/**
 * Returns the way to close the claim. It does not keep the process alive.
 * With `onConnection`, only its owner may connect.
 */
export async function openClaim(path: string, onConnection?: OnConnection): Promise<() => Promise<void>> {
  const listen = (address: string) => listenAt(address, onConnection);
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

export const callClaim = async (path: string): Promise<Socket> =>
  (await lstat(path)).isSocket() ? withAddress(path, connectTo) : connectTo(addressElsewhere(path));

export async function isClaimAlive(path: string): Promise<boolean> {
  try {
    (await callClaim(path)).destroy();
    return true;
  } catch (error) {
    // Any other failure, such as a full backlog, is no proof of death.
    return codeOf(error) !== "ECONNREFUSED" && codeOf(error) !== "ENOENT";
  }
}

async function listenAt(address: string, onConnection?: OnConnection): Promise<Server> {
  const server = createServer(onConnection ?? ((socket) => socket.destroy())).unref();
  // Any other is writable by all, so that what one user's crash leaves behind does not shut another out.
  await once(server.listen({ path: address, exclusive: true, writableAll: !onConnection }), "listening");
  if (onConnection && process.platform !== "win32") await chmod(address, 0o600);
  // A failure to accept leaves the claim open.
  return server.on("error", () => undefined);
}

async function connectTo(address: string): Promise<Socket> {
  const socket = connect(address);
  await once(socket, "connect");
  return socket;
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
