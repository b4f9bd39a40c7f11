const WIDTH = 30;
const CLEAR_LINE = "\r\u001b[K";

function bar(percent: number): string {
  const filled = "█".repeat(Math.floor((WIDTH * percent) / 100));
  return `${filled.padEnd(WIDTH, "░")} ${percent}%`;
}

/** A bar on standard error, if that is a terminal. */
export function startProgress(total: number): { show(done: number): void; clear(): void } {
  const draw = (text: string) => void (process.stderr.isTTY && process.stderr.write(text));
  let shown = 0;
  draw(bar(shown));
  return {
    show(done) {
      const percent = Math.floor((100 * done) / total);
      if (percent > shown) draw(`${CLEAR_LINE}${bar((shown = percent))}`);
    },
    clear: () => draw(CLEAR_LINE),
  };
}

/** Collects `total` items that are slow to come, showing the bar meanwhile. */
export function withProgress<T>(items: Iterable<T>, total: number): T[] {
  const progress = startProgress(total);
  const done: T[] = [];
  for (const item of items) progress.show(done.push(item));
  progress.clear();
  return done;
}
