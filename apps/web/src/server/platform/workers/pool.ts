import { Piscina } from "piscina";
import { Problem } from "@/shared/problem";

type Task = (input: never) => unknown;

interface Size {
  readonly threads: number;
  readonly waiting: number;
  /** Tasks sent to a thread at once. With 1, a thread finishes only one per turn of a busy main thread's event loop. */
  readonly sentAhead?: number;
  /** An idle thread ends after this long, and only then gives back all of its memory. */
  readonly idleSeconds?: number;
}

/** Runs a module's functions off the main thread. Its queue is bounded, and a crashed thread is replaced. */
export class WorkerPool<Tasks extends Record<keyof Tasks, Task>> {
  readonly #threads: Piscina;
  readonly #capacity: number;
  #taken = 0;

  constructor(module: URL, { threads, waiting, sentAhead = 1, idleSeconds = 600 }: Size) {
    this.#capacity = threads + waiting;
    this.#threads = new Piscina({
      filename: module.href,
      minThreads: 0,
      maxThreads: threads,
      concurrentTasksPerWorker: sentAhead,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      idleTimeout: idleSeconds * 1000,
    });
    // A thread that dies between tasks harms nobody, but an unheard "error" would end the process.
    this.#threads.on("error", () => undefined);
  }

  /** The tasks that are running or waiting. */
  get taken(): number {
    return this.#taken;
  }

  async run<Name extends keyof Tasks & string>(name: Name, input: Parameters<Tasks[Name]>[0]) {
    if (this.#taken >= this.#capacity) {
      throw new Problem("busy");
    }
    this.#taken++;
    try {
      return (await this.#threads.run(input, { name })) as Awaited<ReturnType<Tasks[Name]>>;
    } finally {
      this.#taken--;
    }
  }

  close = () => this.#threads.destroy();
}
