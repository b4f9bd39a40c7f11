import { dirname, relative } from "node:path";
import { newMigration } from "./new-migration";
import { packageFolder } from "./project-files";

try {
  const file = await newMigration(packageFolder, process.argv.slice(2).join(" "), new Date());
  console.log(
    file === null
      ? "The migrations already match the schema, so nothing was written."
      : `Wrote ${relative(dirname(packageFolder), file)}. Read it before you commit: a rename comes out as a drop and an add.`,
  );
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
