"use client";

import type { Mode, Status } from "@jotto/engine";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useSearchParams } from "next/navigation";
import { Button } from "@/ui/button";
import { Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC, type Outputs } from "@/client/trpc";
import { GameRow } from "../play/game-row";
import { nameOfMode } from "../play/vocabulary";

const BUILT_IN = "built-in";

// The engine lists these too, but a page loads only its rules.
const MODES: Mode[] = ["player-guesses", "computer-guesses"];
const STATUSES: Status[] = ["playing", "solved", "out-of-guesses", "stumped", "resigned", "stopped"];

const namesOf = <Key extends string>(keys: readonly Key[], nameOf: (key: Key) => string) =>
  Object.fromEntries(keys.map((key) => [key, nameOf(key)]));

/** The filters that an address holds, so that Back and a reload keep them. */
function filtersIn(search: URLSearchParams) {
  const list = search.get("list")?.match(/^[\w-]{1,64}$/)?.[0];
  return {
    mode: MODES.find((mode) => mode === search.get("mode")),
    kind: search.get("mode") === "duel" ? ("duel" as const) : undefined,
    status: STATUSES.find((status) => status === search.get("status")),
    listId: list === BUILT_IN ? null : list,
  };
}

function Filter({ label, name, names }: { label: string; name: string; names: Record<string, string> }) {
  const t = useTranslator();
  const search = useSearchParams();
  function choose(value: string) {
    const next = new URLSearchParams(search);
    if (value) next.set(name, value);
    else next.delete(name);
    history.replaceState(null, "", `?${next}`);
  }
  return (
    <Select label={label} value={search.get(name) ?? ""} onChange={({ target }) => choose(target.value)}>
      <option value="">{t("history.all")}</option>
      {Object.entries(names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </Select>
  );
}

interface Props {
  firstPage: Outputs["history"]["list"];
  lists: Outputs["history"]["lists"];
}

export function GameList({ firstPage, lists }: Props) {
  const t = useTranslator();
  const filters = filtersIn(useSearchParams());
  const history = useInfiniteQuery(
    useTRPC().history.list.infiniteQueryOptions(filters, {
      getNextPageParam: (page) => page.nextCursor,
      placeholderData: keepPreviousData,
    }),
  );
  const filtered = Object.values(filters).some((value) => value !== undefined);
  const games = (history.data?.pages ?? (filtered ? [] : [firstPage])).flatMap((page) => page.games);
  const modeNames = namesOf(MODES, (mode) => nameOfMode(t, mode));
  const statusNames = namesOf(STATUSES, (status) => t(`game.status.${status}`));
  const listNames = {
    [BUILT_IN]: t("history.builtInWords"),
    ...Object.fromEntries(lists.map(({ id, name }) => [id, name])),
  };

  return (
    <>
      <div className="grid grid-cols-3 gap-2">
        <Filter label={t("history.mode")} name="mode" names={{ ...modeNames, duel: t("history.duels") }} />
        <Filter label={t("history.result")} name="status" names={statusNames} />
        <Filter label={t("history.words")} name="list" names={listNames} />
      </div>
      <Notice>{messageOf(t, history.error)}</Notice>
      <div
        aria-busy={history.isPlaceholderData}
        className={clsx(history.isPlaceholderData && "animate-pulse")}
      >
        {games.length === 0 ? (
          <p className="text-faded">
            {history.isPending ? t("history.looking") : t("history.noGameMatches")}
          </p>
        ) : (
          <Rows>
            {games.map((game) => (
              <GameRow key={game.id} game={game} opponent={game.opponent} />
            ))}
          </Rows>
        )}
      </div>
      {history.hasNextPage && (
        <Button busy={history.isFetchingNextPage} onClick={() => void history.fetchNextPage()}>
          {t("history.olderGames")}
        </Button>
      )}
    </>
  );
}
