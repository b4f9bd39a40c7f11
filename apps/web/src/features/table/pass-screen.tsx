import { useEffect, useRef } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { useSettled } from "@/ui/use-settled";
import { TilePicture } from "../board/tile-picture";
import { ScoreLine } from "./score-line";
import type { Table } from "./table";

/** The last person's second tap must not open the next person's pad. */
const DOUBLE_TAP_MS = 600;

interface Props {
  table: Table;
  name: string;
  /** What they are about to do. */
  news: string;
  onReady: () => void;
  onNewPlayers: () => void;
}

/** It shows nothing that is anybody's own. */
export function PassScreen({ table, name, news, onReady, onNewPlayers }: Props) {
  const t = useTranslator();
  const takesTaps = useSettled(true, DOUBLE_TAP_MS, false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div
      data-fills-screen
      className="mx-auto flex w-full max-w-md grow flex-col gap-4 overflow-y-auto px-4 pb-4 text-center"
    >
      <div className={`flex justify-between pt-1 ${takesTaps ? "" : "pointer-events-none"}`}>
        <ButtonLink small look="quiet" href="/">
          {t("common.home")}
        </ButtonLink>
        <Button small look="quiet" onClick={onNewPlayers}>
          {t("table.changePlayers")}
        </Button>
      </div>
      <div className="my-auto grid justify-items-center gap-3">
        <TilePicture rows={["?????"]} className="text-3xl" />
        <h1 ref={heading} tabIndex={-1} className="text-4xl outline-none">
          {t("table.passTo", { name })}
        </h1>
        <p className="text-balance text-faded">{news}</p>
      </div>
      {table.round > 0 && <ScoreLine {...table} />}
      <Button look="primary" className="min-h-14! text-lg wrap-anywhere" busy={!takesTaps} onClick={onReady}>
        {t("table.iAm", { name })}
      </Button>
    </div>
  );
}
