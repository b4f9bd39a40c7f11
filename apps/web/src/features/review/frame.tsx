import type { Spelling } from "@jotto/engine/rules";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { Board } from "../board/board";
import type { Review } from "./wording";

/** Tighter than other pages, so that the board and its chart share a phone's screen. */
export function ReviewFrame({
  title,
  setup,
  children,
}: {
  title: string;
  setup: string;
  children: ReactNode;
}) {
  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-3 px-4 pb-8 sm:gap-5 sm:pt-8">
      <div>
        <h1 className="text-2xl sm:text-4xl">{title}</h1>
        <p className="text-sm text-faded wrap-anywhere sm:text-lg">{setup}</p>
      </div>
      {children}
    </div>
  );
}

interface BareProps {
  query: { error: { message: string } | null; refetch: () => unknown };
  game: Pick<Review["game"], "secret" | "turns">;
  spelling: Spelling;
}

/** The bare game, until its review comes. */
export function BareGame({ query: { error, refetch }, game, spelling }: BareProps) {
  const t = useTranslator();
  return (
    <Section title={error ? t("review.didNotLoad") : undefined}>
      {error ? (
        <>
          <Notice>{messageOf(t, error)}</Notice>
          <Button onClick={() => void refetch()}>{t("common.tryAgain")}</Button>
        </>
      ) : (
        <p role="status" className="text-faded">
          {t("review.goingOverTheGame")}
        </p>
      )}
      <Board
        label={t("review.guesses")}
        layout="folded"
        secret={game.secret}
        turns={game.turns}
        spelling={spelling}
      />
    </Section>
  );
}
