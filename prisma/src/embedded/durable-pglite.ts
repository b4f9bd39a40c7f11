import { fsyncSync } from "node:fs";
import { PGlite, type Extension } from "@electric-sql/pglite";
import { codeOf } from "../database-error";
import { syncPath } from "./sync-path";

/** Emscripten's bridge to Node's files. It is private, so PGlite is pinned and a test watches a commit. */
type NodeFiles = {
  stream_ops: { fsync?: (stream: { nfd: number; node: { mode: number } }) => number };
  realPath(node: unknown): string;
  /** Turns Node's errors into the error numbers that PostgreSQL expects. */
  tryFSOperation: (operation: () => unknown) => unknown;
};

/** Starts PGlite so that a commit reaches the disk. Left alone, it never calls fsync. */
export function startDurablePGlite(folder: string): Promise<PGlite> {
  return PGlite.create(folder, {
    // -F turns fsync off, and the default method, fdatasync, does nothing under Emscripten.
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      "-c",
      "wal_sync_method=fsync",
      // The default is 128 MB, which one large list fills for good. The system caches the same pages.
      "-c",
      "shared_buffers=24MB",
      // How much of the log a checkpoint keeps to be written over. The defaults are 80 MB and 1 GB.
      "-c",
      "min_wal_size=32MB",
      "-c",
      "max_wal_size=48MB",
      // ANALYZE then samples 3,000 rows of a table, not 30,000, while every player waits.
      "-c",
      "default_statistics_target=10",
    ],
    extensions: { realFsync },
  });
}

// An extension is set up before PostgreSQL starts, so recovery from a crash is flushed as well.
const realFsync: Extension = {
  name: "real-fsync",
  setup: (_pglite, options: { preRun?: unknown[] }) =>
    Promise.resolve({
      emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync, exitWhenFull] },
    }),
};

function addFsync({ FS, NODEFS }: { FS: { isDir(mode: number): boolean }; NODEFS: NodeFiles }): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() => (FS.isDir(node.mode) ? syncPath(NODEFS.realPath(node)) : fsyncSync(nfd)));
    return 0;
  };
}

/** PostgreSQL cannot go on without its log, and under PGlite its panic is a loop that not even a signal ends. */
function exitWhenFull({ NODEFS }: { NODEFS: NodeFiles }): void {
  const attempt = NODEFS.tryFSOperation;
  NODEFS.tryFSOperation = (operation) =>
    attempt(() => {
      try {
        return operation();
      } catch (error) {
        if (codeOf(error) !== "ENOSPC" && codeOf(error) !== "EDQUOT") throw error;
        console.error(
          "The database's disk is full, so Jotto has stopped with nothing lost: make room, and start it again.",
        );
        process.exit(1);
      }
    });
}
