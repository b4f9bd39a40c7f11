// How names and recovery codes are stored. Kept apart so that importing it loads no Prisma client.
export { nameKeyOf, tidyName } from "./name-key";
export { hashRecoveryCode, newRecoveryCode } from "./recovery-code";
