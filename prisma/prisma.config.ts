import { fileURLToPath } from "node:url";
import { defineConfig } from "prisma/config";

const schema = fileURLToPath(new URL("schema.prisma", import.meta.url));

// Without this the CLI downloads a native engine. Naming a file that cannot be run leaves `generate`,
// `validate` and `format` working offline, and makes `prisma migrate` fail loudly.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= schema;
process.env.CHECKPOINT_DISABLE ??= "1";

export default defineConfig({ schema });
