export { isOffensiveName } from "./name";
export { isOffensive, isOffensiveIn } from "./word";
