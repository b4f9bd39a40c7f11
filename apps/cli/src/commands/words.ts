import type { WordOptions } from "../options";
import { loadWords } from "../word-file/load";

export async function words(path: string, options: WordOptions): Promise<void> {
  const list = await loadWords(path, options);
  process.stdout.write(`${list.words.join("\n")}\n`);
}
