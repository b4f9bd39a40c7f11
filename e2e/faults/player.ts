import { Client, MISSES } from "@jotto/harness";

export const wordsOf = ({ turns }) => turns.map(({ word }) => word);

/** "ok", or the code with which a call is refused. */
export const outcomeOf = (call) =>
  call.then(
    () => "ok",
    (error) => error.code ?? error.message,
  );

export class Player extends Client {
  /** The same browser, when a load balancer sends it to another process. */
  at = (server) => new Player(server, this.cookies);

  start = () => this.mutate("game.start", { mode: "player-guesses", difficulty: "easy" });

  guess = ({ id, turns }, word = MISSES[turns.length]) =>
    this.mutate("game.guess", { gameId: id, turn: turns.length, word });

  /** Opens the player's event stream, and counts the changes that it tells of. */
  async watch() {
    const { body } = await this.fetch("/api/trpc/events.watch");
    let text = "";
    const ended = (async () => {
      for await (const chunk of body.pipeThrough(new TextDecoderStream())) text += chunk;
    })().then(
      () => "ended",
      () => "broken",
    );
    return { ended, changes: () => text.split('data: "changed"').length - 1 };
  }
}
