const WIDTH = 30;
const CLEAR_LINE = "\r\u001b[K";

function bar(percent: number): string {
  const filled = "█".repeat(Math.floor((WIDTH * percent) / 100));
  return `${filled.padEnd(WIDTH, "░")} ${percent}%`;
}

/** Collects `total` items that are slow to come, with a bar on standard error if that is a terminal. */
export function withProgress<T>(items: Iterable<T>, total: number): T[] {
  const { stderr } = process;
  if (!stderr.isTTY) return [...items];
  const done: T[] = [];
  let shown = 0;
  stderr.write(bar(shown));
  for (const item of items) {
    const percent = Math.floor((100 * done.push(item)) / total);
    if (percent > shown) stderr.write(`${CLEAR_LINE}${bar((shown = percent))}`);
  }
  stderr.write(CLEAR_LINE);
  return done;
}
