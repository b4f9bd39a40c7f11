"use client";

import { huntToMove, rolesIn } from "@jotto/engine/table";
import { useQueries } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Button } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { useHydrated } from "@/ui/use-hydrated";
import { messageOf } from "@/client/failures";
import { prepareForOffline } from "@/client/offline/prepare";
import { useTRPC } from "@/client/trpc";
import { HideWord } from "./hide-word";
import { Hunt } from "./hunt";
import { PassScreen } from "./pass-screen";
import { RoundEnd } from "./round-end";
import { useTable, type Table } from "./table";
import { WhoIsPlaying } from "./who-is-playing";

interface Props {
  table: Table;
  onNewPlayers: () => void;
}

function Hiding({ table, onNewPlayers }: Props) {
  const t = useTranslator();
  const [isHeld, setHeld] = useState(false);
  const { names, round, hidden } = table;
  const name = names[rolesIn(names.length, round).hiders[hidden.length] ?? 0] ?? "";
  if (isHeld) return <HideWord {...{ table, name }} />;
  return (
    <PassScreen
      {...{ table, name, onNewPlayers }}
      news={t("table.yourTurnToHide")}
      onReady={() => setHeld(true)}
    />
  );
}

function Hunting({ table, onNewPlayers }: Props) {
  const t = useTranslator();
  const trpc = useTRPC();
  const queries = useQueries({
    queries: table.gameIds.map((gameId) => trpc.game.get.queryOptions({ gameId })),
  });
  // It is not stored, so that a reload or another tab opens on nobody's pad.
  const [holder, setHolder] = useState<number | null>(null);
  useEffect(() => prepareForOffline(table.language), [table.language]);

  const games = queries.flatMap(({ data }) => data ?? []);
  if (games.length < queries.length) {
    const failure = messageOf(t, queries.find(({ error }) => error)?.error ?? null);
    return (
      failure && (
        <Page narrow title={t("table.didNotOpen")} lead={failure}>
          <Button onClick={onNewPlayers}>{t("table.changePlayers")}</Button>
        </Page>
      )
    );
  }
  const { names, round } = table;
  const { hiders, hunters } = rolesIn(names.length, round);
  const nameAt = (hunt: number) => names[hunters[hunt] ?? 0] ?? "";
  const toMove = huntToMove(games);
  const held = games[holder ?? -1];
  if (held && holder !== null) {
    const label = toMove === null ? t("table.seeWhoWon") : t("table.passTo", { name: nameAt(toMove) });
    const next = toMove === holder ? null : { label, onPress: () => setHolder(null) };
    const hider = names[hiders[(holder + 1) % hiders.length] ?? 0] ?? "";
    return <Hunt game={held} name={nameAt(holder)} {...{ hider, next }} />;
  }
  if (toMove === null) return <RoundEnd {...{ table, games, onNewPlayers }} />;
  const finder = games.findIndex(({ status }) => status === "solved");
  const news =
    finder < 0
      ? t("table.yourGuessNumber", { number: (games[toMove]?.turns.length ?? 0) + 1 })
      : t("table.oneGuessToTie", { name: nameAt(finder) });
  return (
    <PassScreen
      key={toMove}
      {...{ table, news, onNewPlayers }}
      name={nameAt(toMove)}
      onReady={() => setHolder(toMove)}
    />
  );
}

export function TablePage() {
  const table = useTable();
  const [isChanging, setChanging] = useState(false);
  if (!useHydrated()) return null;
  if (!table || isChanging) return <WhoIsPlaying table={table} onDone={() => setChanging(false)} />;
  const Phase = table.gameIds.length === 0 ? Hiding : Hunting;
  return (
    <Phase
      key={`${table.round} ${table.hidden.length}`}
      table={table}
      onNewPlayers={() => setChanging(true)}
    />
  );
}
