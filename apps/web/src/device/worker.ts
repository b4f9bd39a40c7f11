// The engine, in a browser's worker. It keeps nothing: the page gives it a game, and stores what it gives back.
import { GUESS_LIMITS, newPlayerGame } from "@jotto/engine";
import type { Language } from "@jotto/words/languages";
import { expose } from "comlink";
import { requireFindable, rulesFor } from "@/shared/choice";
import type { DeviceGame } from "@/shared/device-game";
import { isProblem, Problem } from "@/shared/problem";
import { newGame, newId, summarise } from "./game";
import { PROCEDURES, type Context } from "./procedures";
import { lexiconFor } from "./words";

type Procedure = (input: unknown, context: Context) => unknown;

interface Known extends Pick<Context, "table" | "puzzleRating" | "lessonsDone"> {
  readonly game: DeviceGame | null;
}

const tableRules = (language: Language) => rulesFor({ language }, GUESS_LIMITS.easy);

const engine = {
  /** A failure comes back as a value, since a thrown one would lose its code on the way. */
  async call(path: string, input: unknown, known: Known) {
    const [router = "", name = ""] = path.split(".");
    const procedure = (PROCEDURES as Partial<Record<string, Partial<Record<string, Procedure>>>>)[router]?.[
      name
    ];
    const saved: DeviceGame[] = [];
    const context: Context = {
      ...known,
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
      const { message, code, reason, params } = error;
      return { failure: { message, data: { code, reason, params } } };
    }
  },

  /** The word as it is written, if it is one that can be hidden at a table. */
  checkSecret: async (text: string, language: Language) =>
    requireFindable(text, await lexiconFor(tableRules(language))),

  /** A round's games, one for each of the words to hunt. */
  deal(secrets: string[], language: Language) {
    const table = secrets.map(newId);
    const choice = { mode: "player-guesses", difficulty: "easy", language } as const;
    return Promise.all(
      secrets.map(async (secret, at) => {
        const game = { ...newGame(newPlayerGame(tableRules(language), secret), choice, table[at]), table };
        return { game, view: await summarise(game) };
      }),
    );
  },
};

export type Engine = typeof engine;

expose(engine);
