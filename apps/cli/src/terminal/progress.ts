const WIDTH = 30;
const CLEAR_LINE = "\r\u001b[K";

function bar(percent: number): string {
  const filled = "█".repeat(Math.floor((WIDTH * percent) / 100));
  return `${filled.padEnd(WIDTH, "░")} ${percent}%`;
}

/** A bar on standard error, if that is a terminal. */
export function startProgress(total: number): { show(done: number): void; clear(): void } {
  function draw(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(text);
  }
  let shown = 0;
  draw(bar(shown));
  return {
    show(done) {
      const percent = Math.floor((100 * done) / total);
      if (percent > shown) {
        shown = percent;
        draw(`${CLEAR_LINE}${bar(percent)}`);
      }
    },
    clear: () => draw(CLEAR_LINE),
  };
}

/** Collects `total` items that are slow to come, showing the bar meanwhile. */
export function withProgress<T>(items: Iterable<T>, total: number): T[] {
  const progress = startProgress(total);
  const done: T[] = [];
  for (const item of items) {
    done.push(item);
    progress.show(done.length);
  }
  progress.clear();
  return done;
}
