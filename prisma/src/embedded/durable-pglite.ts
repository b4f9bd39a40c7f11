import { fsyncSync } from "node:fs";
import { PGlite, type Extension } from "@electric-sql/pglite";
import { syncPath } from "./sync-path";

/** Emscripten's bridge to Node's files. It is private, so PGlite is pinned and a test watches a commit. */
type NodeFiles = {
  stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
  realPath(node: unknown): string;
  /** Turns Node's errors into the error numbers that PostgreSQL expects. */
  tryFSOperation(operation: () => void): void;
};

/** Starts PGlite so that a commit reaches the disk. Left alone, it never calls fsync. */
export function startDurablePGlite(folder: string): Promise<PGlite> {
  return PGlite.create(folder, {
    // -F turns fsync off, and the default method, fdatasync, does nothing under Emscripten.
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      "-c",
      "wal_sync_method=fsync",
    ],
    extensions: { realFsync },
  });
}

// An extension is set up before PostgreSQL starts, so recovery from a crash is flushed as well.
const realFsync: Extension = {
  name: "real-fsync",
  setup: (_pglite, options: { preRun?: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] } }),
};

function addFsync({ FS, NODEFS }: { FS: { isDir(mode: number): boolean }; NODEFS: NodeFiles }): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() => (FS.isDir(node.mode) ? syncPath(NODEFS.realPath(node)) : fsyncSync(nfd)));
    return 0;
  };
}
