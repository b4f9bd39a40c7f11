import { randomInt } from "node:crypto";
import { JottoModel, lexiconOf, type GameSetup } from "@jotto/engine";
import { translatorFor } from "@jotto/messages/catalogues";
import { describeRefusal } from "@jotto/messages/refusals";
import { withBuiltInBook } from "@jotto/words/books";
import type { WordOptions } from "../options";
import { dictionaryFor } from "../play/dictionary";
import { chooseSetup, QUIT } from "../play/menu";
import { GIVE_UP, introduce, terminalView } from "../play/view";
import { count, say } from "../terminal/output";
import { openPrompt, type Prompt } from "../terminal/prompt";

export interface PlayOptions extends WordOptions {
  words?: string;
}

const random = () => randomInt(2 ** 32) / 2 ** 32;

/** False when the player leaves before the end. */
async function playGame(model: JottoModel, { mode }: GameSetup, prompt: Prompt): Promise<boolean> {
  const guessing = mode === "player-guesses";
  while (model.playing) {
    const line = (await prompt.ask(guessing ? "guess> " : "jots> ")) ?? QUIT;
    // A guess goes on as typed: its lower case depends on the dictionary's language.
    const command = line.toLowerCase();
    if (command === QUIT) return false;
    if (command === GIVE_UP) model.giveUp();
    else if (line.startsWith("/")) say(`  The commands are ${GIVE_UP} and ${QUIT}.`);
    else if (line !== "") {
      const move = model.process(!guessing && /^y(es)?$/.test(command) ? "correct" : line);
      if (!move.ok) say(`  ${describeRefusal(translatorFor("en"), move.refusal)}`);
    }
  }
  return true;
}

export async function play(options: PlayOptions): Promise<void> {
  const { length } = options;
  const dictionary = await dictionaryFor(options.words, options);
  const lexicon = await withBuiltInBook(lexiconOf(dictionary, { length, repeats: true }));
  const model = new JottoModel(terminalView, lexicon, random);
  say(
    `Jotto, with ${count(lexicon.words.length, "word")} of ${length} letters.`,
    "A guess scores one jot for each letter it shares with the secret, in any place.",
  );

  const prompt = openPrompt();
  try {
    for (;;) {
      const setup = await chooseSetup(prompt);
      if (!setup) break;
      introduce(setup, length);
      model.newGame(setup);
      if (!(await playGame(model, setup, prompt))) break;
    }
    say("Goodbye.");
  } finally {
    prompt.close();
  }
}
