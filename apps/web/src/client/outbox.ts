// What a player has typed or marked in one game, and the server has not yet taken. It outlives the tab.
import type { Translator } from "@jotto/messages";
import { notifyManager, useQueryClient, type MutationMeta, type QueryClient } from "@tanstack/react-query";
import { useLayoutEffect, useReducer, useSyncExternalStore } from "react";
import { useTranslator } from "@/ui/translator";
import { isOnDevice } from "@/shared/device-game";
import { writeStored, storedKeys, PERSONAL, readStored } from "./storage";
import { codeOf, messageOf, misspellingIn, type Misspelling } from "./failures";
import { showMove } from "./freshness";
import { allowsMotion } from "./preferences";
import { useTRPC, useTRPCClient, type Api, type Inputs, type Trpc } from "./trpc";

type MarkChanges = Inputs["game"]["mark"]["marks"];

export interface Unsent {
  readonly draft: string;
  /** The guesses waiting to be sent, in order. The first is for `turn`. */
  readonly words: readonly string[];
  readonly turn: number;
  readonly marks: MarkChanges;
  /** Marks that are only being tried. They stay on the device until they are kept. */
  readonly supposed: MarkChanges | null;
  /** Why the last guess or mark was refused. */
  readonly failure: string | null;
  /** Cleared whenever `failure` changes. */
  readonly misspelling?: Misspelling | null;
}

type Kept = Unsent & { readonly locale?: string };

const EMPTY: Unsent = { draft: "", words: [], turn: 0, marks: {}, supposed: null, failure: null };

const PREFIX = `${PERSONAL}unsent.`;

/** A saved guess moves from the outbox to the query cache. It would blink if dropped before the cache has notified. */
const cacheNotified = () => new Promise<void>((resolve) => notifyManager.schedule(resolve));

/** The least time before a score shows, since an instant one is easy to miss. It overlaps the request. */
const SCORE_DELAY_MS = 320;

const scoreDelay = () => new Promise((resolve) => setTimeout(resolve, allowsMotion() ? SCORE_DELAY_MS : 0));

export interface Clients {
  readonly api: Api;
  readonly trpc: Trpc;
  readonly queries: QueryClient;
  readonly t: Translator;
}

/** Runs a mutation outside React, so that it gets the same retries as any other. */
export const runMutation = <T>(queries: QueryClient, meta: MutationMeta, mutationFn: () => Promise<T>) =>
  queries.getMutationCache().build(queries, { mutationFn, meta }).execute(undefined);

const hasWorkToSend = ({ words, marks }: Unsent) => words.length > 0 || Object.keys(marks).length > 0;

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
    const { locale = "en", ...kept } = readStored<Kept>(key) ?? {};
    // A failure is kept as a sentence, and goes if the language has changed since.
    this.unsent = {
      ...EMPTY,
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
    const { draft, supposed } = this.unsent;
    const kept: Kept = { ...this.unsent, locale: this.clients.t.locale };
    writeStored(this.key, draft || supposed || hasWorkToSend(this.unsent) ? kept : null);
    this.#watchers.forEach((notify) => notify());
    void this.send();
  }

  /** Sends one thing at a time until nothing is left. As a mutation, it is tried until it is answered. */
  async send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    while (hasWorkToSend(this.unsent)) {
      if (this.unsent.words.length > 0) await this.#sendWord();
      else await this.#sendMarks();
    }
    this.#sending = false;
  }

  #mutate<T>(mutationFn: () => Promise<T>): Promise<T> {
    return runMutation(this.clients.queries, { skipsRefresh: true }, mutationFn);
  }

  async #sendWord(): Promise<void> {
    const { api, queries, t } = this.clients;
    const { gameId, queryKey } = this;
    const { turn } = this.unsent;
    const word = this.unsent.words[0] ?? "";
    try {
      const [view] = await Promise.all([
        this.#mutate(() => api.game.guess.mutate({ gameId, turn, word })),
        scoreDelay(),
      ]);
      showMove(queries, queryKey, view);
      await cacheNotified();
      this.change({ turn: turn + 1, words: view.status === "playing" ? this.unsent.words.slice(1) : [] });
    } catch (error) {
      const code = codeOf(error);
      if (code === "NOT_FOUND" || code === "CONFLICT") await queries.invalidateQueries({ queryKey });
      const why = messageOf(t, error as Error) ?? "";
      if (code === "NOT_FOUND") return this.change({ ...EMPTY, failure: why });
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
      await cacheNotified();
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
  // On the server this map would be shared by all players.
  if (typeof window !== "undefined") outboxes.set(key, outbox);
  return outbox;
}

/** Sends what earlier visits left behind, whichever page is open. A game on the device needs clients that can reach it. */
export function resumeOutboxes(clients: Clients, onDevice = false): void {
  for (const key of storedKeys(PREFIX)) {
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
  // `useSyncExternalStore` subscribes only after the paint. A key typed before then would be overwritten by the next.
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  useLayoutEffect(() => outbox.watch(render), [outbox]);
  return {
    outbox,
    unsent: useSyncExternalStore(
      outbox.watch,
      () => outbox.unsent,
      () => EMPTY,
    ),
  };
}
