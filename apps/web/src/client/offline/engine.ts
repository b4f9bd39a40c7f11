// The page's side of the worker: it reads what a call needs from storage, and stores what comes of it.
import type { Translator } from "@jotto/messages";
import { wrap, type Remote } from "comlink";
import type { Engine } from "@/device/worker";
import { PUZZLE_RATING, readStored } from "../storage";
import { findGame, storeGame } from "./games";
import { lessonsDoneOnDevice } from "./lessons";

const NEWCOMERS_RATING = 1500;

/** tRPC's client wants a numeric code on every error. Screens read `data.code` instead. */
const JSON_RPC_BAD_REQUEST = -32600;

let running: { engine: Remote<Engine>; broken: Promise<never> } | undefined;

function startWorker(t: Translator) {
  const worker = new Worker(new URL("../../device/worker.ts", import.meta.url));
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener("error", () => {
      running = undefined;
      reject(new Error(t("problem.no-words-here")));
    }),
  );
  const engine = wrap<Engine>(worker);
  void engine.setMessages(t.locale, t.messages);
  return { engine, broken };
}

/** A worker whose script did not load would never answer. The next call starts another. */
export function askEngine<T>(t: Translator, ask: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
  running ??= startWorker(t);
  return Promise.race([ask(running.engine), running.broken]);
}

export const storageFullError = (t: Translator) => new Error(t("offline.browserWillNotKeepAGame"));

/** Gives the answer in tRPC's own form. */
export async function callDevice(
  t: Translator,
  path: string,
  input: { gameId?: string } | undefined,
): Promise<object> {
  const read = (gameId = input?.gameId) => (gameId && findGame(gameId)?.game) || null;
  const game = read();
  const known = {
    game,
    table: game?.table?.flatMap((id) => read(id) ?? []) ?? [],
    puzzleRating: readStored<number>(PUZZLE_RATING) ?? NEWCOMERS_RATING,
    lessonsDone: lessonsDoneOnDevice(),
  };
  const { answer, changed, failure } = await askEngine(
    t,
    async (engine) => await engine.call(path, input, known),
  );
  if (failure) return { error: { ...failure, code: JSON_RPC_BAD_REQUEST } };
  // Another call or tab has written first. Against its result, this move is a repeat or a conflict.
  if (changed && JSON.stringify(read()) !== JSON.stringify(game)) return callDevice(t, path, input);
  if (changed && !storeGame(changed)) throw storageFullError(t);
  return { result: { data: answer } };
}
