import { setFlagsFromString } from "node:v8";

/** V8 sizes itself by the machine, and on a large one keeps hundreds of megabytes of garbage. */
export function limitMemoryUse(): void {
  // Collects when a heap has grown by this much, where it would wait until that had grown fourfold.
  setFlagsFromString("--heap-growing-percent=50");
  // Optimises only the hottest of PGlite's functions, since the compiler's own memory is never given back.
  setFlagsFromString("--wasm-tiering-budget=100000000");
}
