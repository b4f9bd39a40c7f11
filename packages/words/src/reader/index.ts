export type { Label, Unreadable } from "./codes";
export { FILE_LIMITS } from "./limits";
export { readWordFile } from "./read";
export type { Doubt, Reading, ReadOptions, Report } from "./reading";
export { readRoster } from "./roster";
