// Loaded into a server. While a file of that name is in its data folder, its disk is "low" or "full".
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const is = (state) => fs.existsSync(`${process.env.JOTTO_DATA_DIR}/${state}`);
const { statfsSync, writeSync } = fs;

fs.statfsSync = (path) => ({ ...statfsSync(path), ...(is("low") && { bavail: 10 }) });
fs.writeSync = (descriptor, ...rest) => {
  if (descriptor > 2 && is("full"))
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  return writeSync(descriptor, ...rest);
};
syncBuiltinESMExports();
