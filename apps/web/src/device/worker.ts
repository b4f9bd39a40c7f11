// The engine, in a browser's worker. It keeps nothing: the page gives it a game, and stores what it gives back.
import { GUESS_LIMITS, newPlayerGame } from "@jotto/engine";
import { translatorOf, type Locale, type Messages, type Translator } from "@jotto/messages";
import type { Language } from "@jotto/words/languages";
import { expose } from "comlink";
import { requireFindable, rulesFor } from "@/shared/choice";
import type { DeviceGame } from "@/shared/device-game";
import { isProblem, Problem } from "@/shared/problem";
import { describeProblem } from "@/shared/problem-wording";
import { newGame, newId, summarise } from "./game";
import { PROCEDURES, type Context } from "./procedures";
import { lexiconFor } from "./words";

type Procedure = (input: unknown, context: Context) => unknown;

interface StoredData extends Pick<Context, "table" | "puzzleRating" | "lessonsDone"> {
  readonly game: DeviceGame | null;
}

const tableRules = (language: Language) => rulesFor({ language }, GUESS_LIMITS.easy);

function findProcedure(path: string): Procedure | undefined {
  const [router = "", name = ""] = path.split(".");
  const routers = PROCEDURES as Partial<Record<string, Partial<Record<string, Procedure>>>>;
  return routers[router]?.[name];
}

let t: Translator;

/** A thrown error reaches the page with its message alone, so it is translated here. */
function throwTranslated(error: unknown): never {
  throw isProblem(error) ? new Error(describeProblem(t, error)) : error;
}

const engine = {
  /** The page's first call. */
  setMessages(locale: Locale, messages: Messages) {
    t = translatorOf(locale, messages);
  },

  /** A failure comes back as a value, since a thrown one would lose its code on the way. */
  async call(path: string, input: unknown, known: StoredData) {
    const procedure = findProcedure(path);
    const saved: DeviceGame[] = [];
    const context: Context = {
      ...known,
      t,
      game() {
        if (!known.game) throw new Problem("no-such-game");
        return known.game;
      },
      save(game) {
        if (game !== known.game) saved.push(game);
        return game;
      },
    };
    try {
      if (!procedure) throw new Problem("no-such-game");
      const answer = await procedure(input, context);
      const [game] = saved;
      return { answer, changed: game && { game, view: await summarise(game) } };
    } catch (error) {
      if (!isProblem(error)) throw error;
      const { code, reason, params } = error;
      return { failure: { message: describeProblem(t, error), data: { code, reason, params } } };
    }
  },

  /** The word as it is written, if it is one that can be hidden at a table. */
  checkSecret: (text: string, language: Language) =>
    lexiconFor(tableRules(language))
      .then((lexicon) => requireFindable(text, lexicon))
      .catch(throwTranslated),

  /** A round's games, one for each of the words to hunt. */
  deal(secrets: string[], language: Language) {
    const table = secrets.map(newId);
    const choice = { mode: "player-guesses", difficulty: "easy", language } as const;
    return Promise.all(
      secrets.map(async (secret, at) => {
        const game = { ...newGame(newPlayerGame(tableRules(language), secret), choice, table[at]), table };
        return { game, view: await summarise(game) };
      }),
    ).catch(throwTranslated);
  },
};

export type Engine = typeof engine;

expose(engine);
