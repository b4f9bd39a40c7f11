// What a player has typed or marked in one game, and the server has not yet taken. It outlives the tab.
import type { Translator } from "@jotto/messages";
import { notifyManager, useQueryClient, type QueryClient } from "@tanstack/react-query";
import { useLayoutEffect, useReducer, useSyncExternalStore } from "react";
import { useTranslator } from "@/ui/translator";
import { isOnDevice } from "@/shared/device-game";
import { keep, keysUnder, PERSONAL, recall } from "./device";
import { codeOf, messageOf, misspellingIn, type Misspelling } from "./failures";
import { showMove } from "./freshness";
import { allowsMotion } from "./preferences";
import { useTRPC, useTRPCClient, type Api, type Inputs, type Trpc } from "./trpc";

type MarkChanges = Inputs["game"]["mark"]["marks"];

export interface Unsent {
  readonly draft: string;
  /** Entered, in order. The first is for this turn. */
  readonly words: readonly string[];
  readonly turn: number;
  readonly marks: MarkChanges;
  /** Marks that are only being tried. They stay on the device until they are kept. */
  readonly supposed: MarkChanges | null;
  /** Why the draft came back. */
  readonly failure: string | null;
  /** Goes with the failure that it came with. */
  readonly misspelling?: Misspelling | null;
}

type Kept = Unsent & { readonly locale?: string };

const NOTHING: Unsent = { draft: "", words: [], turn: 0, marks: {}, supposed: null, failure: null };

const PREFIX = `${PERSONAL}unsent.`;

/** What is saved moves from here to the query cache. Let go of before the cache's watchers are told, it would blink. */
const cacheHasTold = () => new Promise<void>((resolve) => notifyManager.schedule(resolve));

/** A score that came at once would hardly be noticed. The wait for the server is part of this, and typing goes on. */
const BEAT_MS = 320;

const beat = () => new Promise((resolve) => setTimeout(resolve, allowsMotion() ? BEAT_MS : 0));

export interface Clients {
  readonly api: Api;
  readonly trpc: Trpc;
  readonly queries: QueryClient;
  readonly t: Translator;
}

class Outbox {
  unsent: Unsent;
  readonly #watchers = new Set<() => void>();
  private readonly queryKey;
  #sending = false;

  constructor(
    private readonly key: string,
    private readonly gameId: string,
    private readonly clients: Clients,
  ) {
    const { locale = "en", ...kept } = recall<Kept>(key) ?? {};
    // A failure is kept as a sentence, and goes if the language has changed since.
    this.unsent = {
      ...NOTHING,
      ...kept,
      ...(locale !== clients.t.locale && { failure: null, misspelling: null }),
    };
    this.queryKey = clients.trpc.game.get.queryKey({ gameId });
  }

  watch = (notify: () => void) => {
    this.#watchers.add(notify);
    return () => void this.#watchers.delete(notify);
  };

  change(changes: Partial<Unsent>): void {
    this.unsent = { ...this.unsent, ...("failure" in changes && { misspelling: null }), ...changes };
    const { draft, words, marks, supposed } = this.unsent;
    const kept: Kept = { ...this.unsent, locale: this.clients.t.locale };
    keep(this.key, draft || supposed || words.length + Object.keys(marks).length > 0 ? kept : null);
    this.#watchers.forEach((notify) => notify());
    void this.send();
  }

  /** Sends one thing at a time until nothing is left. As a mutation, it is tried until it is answered. */
  async send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    while (this.unsent.words.length + Object.keys(this.unsent.marks).length > 0)
      await (this.unsent.words.length > 0 ? this.#sendWord() : this.#sendMarks());
    this.#sending = false;
  }

  #mutate<T>(mutationFn: () => Promise<T>): Promise<T> {
    const { queries } = this.clients;
    const options = { mutationFn, meta: { setsItsOwnView: true } };
    return queries.getMutationCache().build(queries, options).execute(undefined);
  }

  async #sendWord(): Promise<void> {
    const { api, queries, t } = this.clients;
    const { gameId, queryKey } = this;
    const {
      turn,
      words: [word = ""],
    } = this.unsent;
    try {
      const [view] = await Promise.all([
        this.#mutate(() => api.game.guess.mutate({ gameId, turn, word })),
        beat(),
      ]);
      showMove(queries, queryKey, view);
      await cacheHasTold();
      this.change({ turn: turn + 1, words: view.status === "playing" ? this.unsent.words.slice(1) : [] });
    } catch (error) {
      const code = codeOf(error);
      if (code === "NOT_FOUND" || code === "CONFLICT") await queries.invalidateQueries({ queryKey });
      const why = messageOf(t, error as Error) ?? "";
      if (code === "NOT_FOUND") return this.change({ ...NOTHING, failure: why });
      // A word that was refused leaves its turn to the next. When the turn itself is wrong, none can go.
      const { draft, words } = this.unsent;
      const rest = code === "BAD_REQUEST" ? words.slice(1) : [];
      const lost = words.slice(draft ? 0 : 1, words.length - rest.length);
      this.change({
        words: rest,
        draft: draft || word,
        failure: lost.length > 0 ? t("unsent.wordsNotPlayed", { why, words: lost.join(", ") }) : why,
        misspelling: lost.length > 0 ? null : misspellingIn(error),
      });
    }
  }

  async #sendMarks(): Promise<void> {
    const { api, queries, t } = this.clients;
    const { gameId, queryKey } = this;
    const sent = this.unsent.marks;
    try {
      await this.#mutate(() => api.game.mark.mutate({ gameId, marks: sent }));
      queries.setQueryData<{ marks: MarkChanges }>(
        queryKey,
        (view) => view && { ...view, marks: { ...view.marks, ...sent } },
      );
      if (queries.isFetching({ queryKey })) void queries.invalidateQueries({ queryKey });
      await cacheHasTold();
    } catch (error) {
      this.change({ failure: t("unsent.marksNotSaved", { why: messageOf(t, error as Error) ?? "" }) });
    }
    const changedSince = Object.entries(this.unsent.marks).filter(([letter, mark]) => sent[letter] !== mark);
    this.change({ marks: Object.fromEntries(changedSince) });
  }
}

const outboxes = new Map<string, Outbox>();

function outboxFor(gameId: string, clients: Clients): Outbox {
  const key = PREFIX + JSON.stringify({ gameId });
  const outbox = outboxes.get(key) ?? new Outbox(key, gameId, clients);
  // The server renders pages for everybody, and must keep none.
  if (typeof window !== "undefined") outboxes.set(key, outbox);
  return outbox;
}

/** Sends what earlier visits left behind, whichever page is open. A game on the device needs clients that can reach it. */
export function sendLeftovers(clients: Clients, onDevice = false): void {
  for (const key of keysUnder(PREFIX)) {
    const { gameId } = JSON.parse(key.slice(PREFIX.length)) as { gameId?: string };
    if (gameId && isOnDevice(gameId) === onDevice) void outboxFor(gameId, clients).send();
  }
}

export const useClients = (): Clients => ({
  api: useTRPCClient(),
  trpc: useTRPC(),
  queries: useQueryClient(),
  t: useTranslator(),
});

export function useOutbox(gameId: string) {
  const outbox = outboxFor(gameId, useClients());
  // React starts to watch only after the paint. A key typed before then would be rubbed out by the next.
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  useLayoutEffect(() => outbox.watch(render), [outbox]);
  return {
    outbox,
    unsent: useSyncExternalStore(
      outbox.watch,
      () => outbox.unsent,
      () => NOTHING,
    ),
  };
}
