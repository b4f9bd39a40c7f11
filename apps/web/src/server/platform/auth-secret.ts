import { randomBytes } from "node:crypto";
import {
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { SetupError } from "./settings";

/** The secret that signs cookies when the operator has set none: made once, and kept in the data folder. */
export function readOrCreateAuthSecret(dataFolder: string): string {
  const file = join(dataFolder, "auth-secret");
  const draft = `${file}.${process.pid}`;
  try {
    if (!existsSync(file)) {
      mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
      // Linked into place, so that a crash leaves no half-written file and another process's secret is never replaced.
      writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
      try {
        linkSync(draft, file);
      } catch {
        // Some disks, such as exFAT, have no links.
        if (!existsSync(file)) copyFileSync(draft, file, constants.COPYFILE_EXCL);
      }
      rmSync(draft);
    }
    return readFileSync(file, "utf8").trim();
  } catch (cause) {
    throw new SetupError(
      `The data folder ${dataFolder} cannot be written: set JOTTO_DATA_DIR to one that can.`,
      {
        cause,
      },
    );
  }
}
