/** The words of which `word` could be the plain plural or third-person form. */
export function singularsOf(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [];
  const singulars = [word.slice(0, -1)];
  if (/([sxzho])es$/.test(word)) singulars.push(word.slice(0, -2));
  if (/(ss|zz)es$/.test(word)) singulars.push(word.slice(0, -3));
  if (word.endsWith("ies")) singulars.push(`${word.slice(0, -3)}y`);
  return singulars;
}

/** The words from which one of `endings` could have made `word`: hoping, hopping, happier. */
export function stemsOf(word: string, endings: readonly string[]): string[] {
  const ending = endings.find((candidate) => word.endsWith(candidate));
  if (!ending) return [];
  const stem = word.slice(0, -ending.length);
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
}
