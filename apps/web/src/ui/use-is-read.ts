import { useSettled } from "./use-settled";

/** Long enough that the second half of a double tap cannot answer a question that nobody has read. */
const READING_TIME_MS = 350;

/** False for a moment after `question` changes. */
export const useIsRead = (question: unknown) => useSettled(question, READING_TIME_MS) === question;
