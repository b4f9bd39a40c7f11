export * from "./dictionary";
export * from "./letters";
export * from "./lexicon";
export * from "./refusal";
export * from "./reply";
export * from "./rules";
export * from "./word";
