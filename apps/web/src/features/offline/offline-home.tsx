import { WifiOff } from "lucide-react";
import { useState } from "react";
import { Section } from "@/ui/page";
import { Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { ownGames } from "@/client/offline/games";
import { ComputerMode, PlayerMode } from "../home/modes";
import { Waiting } from "../home/waiting";
import { NextPuzzle } from "../learn/puzzles";
import { GameRow } from "../play/game-row";
import { TableCard } from "../table/table-card";
import { loadFromServer, useConnection } from "./use-connection";

/** An open puzzle is already listed above, with the other games. */
const NO_PUZZLES: [] = [];

export function OfflineHome() {
  const t = useTranslator();
  const isConnected = useConnection();
  const [games] = useState(() => ownGames().map(({ view }) => view));
  const finished = games.filter(({ status }) => status !== "playing");
  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-2.5 px-3 pb-4 sm:gap-5 sm:px-4 sm:pt-8">
      <h1 className="sr-only">{t("offline.playJotto")}</h1>
      <p
        role="status"
        className="flex min-h-11 items-center gap-2 rounded-md bg-wash px-3 text-sm leading-4.5"
      >
        {isConnected ? (
          <button type="button" className="link min-h-11" onClick={loadFromServer}>
            {t("offline.youAreOnline")}
          </button>
        ) : (
          <>
            <WifiOff size={18} className="shrink-0" />
            <span>{t.rich("offline.thesePlayOnThisDevice", { b: (text) => <strong>{text}</strong> })}</span>
          </>
        )}
      </p>
      <Waiting games={games.filter(({ status }) => status === "playing")} duels={[]} />
      <div className="grid grid-cols-1 gap-2.5 sm:grid-cols-2 sm:gap-5">
        <PlayerMode lists={[]} whyUnranked={t("offline.rankedNeedsConnection")} />
        <ComputerMode lists={[]} />
      </div>
      <NextPuzzle initial={NO_PUZZLES} />
      <TableCard />
      {finished.length > 0 && (
        <Section title={t("offline.playedOnThisDevice")}>
          <Rows>
            {finished.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </Rows>
        </Section>
      )}
    </div>
  );
}
