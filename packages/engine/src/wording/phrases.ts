// The small pieces that sentences are made of.
import { countOf, isFirst, isFrom, letterOf, nameOf, type Copy, type Facts } from "../analysis/clues";
import { setApart } from "../rules";

const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const ORDINALS = ["", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

export const spelled = (count: number): string => NUMBERS[count] ?? String(count);

export const listOf = (items: readonly string[], joiner = "and"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}` : items.join("");

/** Names words and letters. The locale decides capitals: i becomes İ in Turkish. */
export class Phrases {
  readonly #locale: string;

  constructor(locale: string) {
    this.#locale = locale;
  }

  /** A letter whose capital is two letters, such as ß, stays as it is. */
  readonly capitals = (word: string): string =>
    setApart(
      word.replace(/\p{Ll}/gu, (letter) => {
        const capital = this.#locale === "en" ? letter.toUpperCase() : letter.toLocaleUpperCase(this.#locale);
        return capital.length === letter.length ? capital : letter;
      }),
    );

  /** "S", or "second S". */
  readonly copy = (copy: Copy): string =>
    isFirst(copy)
      ? this.capitals(nameOf(copy))
      : `${ORDINALS[countOf(copy)] ?? `${countOf(copy)}th`} ${this.capitals(nameOf(copy))}`;

  /** "A, G and two S’s". A later copy without its first is "another S". */
  letters(copies: readonly Copy[]): string {
    const names = [...new Set(copies.toSorted().map(letterOf))].map((letter) => {
      const count = copies.filter((copy) => letterOf(copy) === letter).length;
      const name = this.capitals(nameOf(letter));
      if (copies.includes(letter)) return count === 1 ? name : `${spelled(count)} ${name}’s`;
      return count === 1 ? `another ${name}` : `${spelled(count)} more ${name}’s`;
    });
    return listOf(names);
  }

  /** "A is in, and B and C are out". */
  facts({ inside, outside }: Facts): string {
    const be = (count: number) => (count === 1 ? "is" : "are");
    const say = (copies: readonly Copy[], where: string) =>
      copies.length > 0 ? [`${this.letters(copies)} ${be(copies.length)} ${where}`] : [];
    // With S out, a second S goes without saying.
    const lacked = outside.filter((copy) => !outside.some((other) => other !== copy && isFrom(copy, other)));
    const repeats = lacked.filter((copy) => !isFirst(copy)).map(this.copy);
    const clauses = [
      ...say(inside, "in"),
      ...say(lacked.filter(isFirst), "out"),
      ...(repeats.length > 0 ? [`there is no ${listOf(repeats, "or")}`] : []),
    ];
    return clauses.join(clauses.some((clause) => clause.includes(" and ")) ? ", and " : " and ");
  }
}
