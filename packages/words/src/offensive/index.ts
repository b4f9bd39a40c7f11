export { isOffensiveName } from "./name";
export { isOffensive } from "./word";
