// A browser's first use of Intl takes long enough to hold up a page, and small counts need none.
const grouped = (count: number) => (count < 1000 ? count : count.toLocaleString("en"));

/** "1 guess", "12,657 words". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const guesses = (count: number) => plural(count, "guess", "guesses");

/** "3 minutes", "45 seconds". */
export const describeTime = (seconds: number) =>
  seconds % 60 === 0 ? plural(seconds / 60, "minute") : plural(seconds, "second");

/** "A, B and C". */
export const listOf = (items: string[]) =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
