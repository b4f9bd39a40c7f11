"use client";

import type { Mode, Status } from "@jotto/engine";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Rows } from "@/ui/row-link";
import { messageOf } from "../api/failures";
import { useTRPC, type Inputs, type Outputs } from "../api/trpc";
import { GameRow } from "../play/game-row";
import { MODE_NAMES, STATUS_NAMES } from "../play/vocabulary";
import type { WordList } from "../words/word-list";

const BUILT_IN = "built-in";

function Filter({
  label,
  names,
  onChange,
}: {
  label: string;
  names: Record<string, string>;
  onChange: (value?: string) => void;
}) {
  return (
    <Select label={label} onChange={({ target }) => onChange(target.value || undefined)}>
      <option value="">All</option>
      {Object.entries(names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </Select>
  );
}

export function GameList({ firstPage, lists }: { firstPage: Outputs["history"]["list"]; lists: WordList[] }) {
  const [filters, setFilters] = useState<NonNullable<Inputs["history"]["list"]>>({});
  const history = useInfiniteQuery(
    useTRPC().history.list.infiniteQueryOptions(filters, {
      getNextPageParam: (page) => page.nextCursor,
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  const games = (history.data?.pages ?? [firstPage]).flatMap((page) => page.games);
  const listNames = {
    [BUILT_IN]: "Built-in English",
    ...Object.fromEntries(lists.map(({ id, name }) => [id, name])),
  };

  return (
    <>
      <div className="grid grid-cols-3 gap-2">
        <Filter
          label="Mode"
          names={MODE_NAMES}
          onChange={(mode) => setFilters({ ...filters, mode: mode as Mode })}
        />
        <Filter
          label="Result"
          names={STATUS_NAMES}
          onChange={(status) => setFilters({ ...filters, status: status as Status })}
        />
        <Filter
          label="Words"
          names={listNames}
          onChange={(id) => setFilters({ ...filters, listId: id === BUILT_IN ? null : id })}
        />
      </div>
      <Notice>{messageOf(history.error)}</Notice>
      <div
        aria-busy={history.isPlaceholderData}
        className={clsx(history.isPlaceholderData && "animate-pulse")}
      >
        {games.length === 0 ? (
          <p className="text-faded">No game matches these filters.</p>
        ) : (
          <Rows>
            {games.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </Rows>
        )}
      </div>
      {history.hasNextPage && (
        <Button busy={history.isFetchingNextPage} onClick={() => void history.fetchNextPage()}>
          Older games
        </Button>
      )}
    </>
  );
}
