export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (times: readonly number[], percent: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil((percent * times.length) / 100) - 1] ?? NaN;

export const describe = (times: readonly number[]) =>
  `${times.length} moves, median ${percentile(times, 50).toFixed(1)} ms, 99th percentile ${percentile(times, 99).toFixed(1)} ms`;

export const meanOf = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value) / values.length;
