export { FILE_LIMITS } from "./limits";
export { readWordFile } from "./read";
export type { Doubt, Reading, ReadOptions, Report } from "./reading";
export { readRoster } from "./roster";
