import type { Outcome } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { ButtonLink } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { describeScore } from "@/shared/people";
import { Verdict } from "../board/verdict";
import type { Game } from "../play/game";
import { GuessTally } from "../play/guess-tally";
import type { Duel } from "./duel";
import { Rematch } from "./rematch";

const EXPLAINED_ENDINGS = ["resigned", "claimed", "left", "timeout"] as const;

function reasonFor(t: Translator, { ending, outcome }: Duel): string {
  if (ending === null) return t("duel.endedEarly");
  const reason = EXPLAINED_ENDINGS.find((one) => one === ending);
  if (!reason) return "";
  return outcome === "won" ? t(`duel.wonBecause.${reason}`) : t(`duel.lostBecause.${reason}`);
}

function describeRating(t: Translator, { you: { rating, ratingChange, turns }, opponent }: Duel): string {
  if (ratingChange === null || rating === null)
    return turns.length > 0 && opponent.turns.length > 0
      ? t("duel.pairHasHadFive")
      : t("duel.endedBeforeBothGuessed");
  if (ratingChange === 0) return t("duel.ratingStays", { rating });
  const change = Math.abs(ratingChange);
  return t(ratingChange > 0 ? "duel.ratingGoesUp" : "duel.ratingGoesDown", { change, rating });
}

interface Props {
  duel: Duel;
  game: Game;
  outcome: Outcome;
  justNow: boolean;
}

export function DuelEnding({ duel, game, outcome, justNow }: Props) {
  const t = useTranslator();
  const { you, opponent, score } = duel;
  const found = opponent.turns.some(({ correct }) => correct);
  const who = t(opponent.strategy ? "duel.computer" : "duel.them");
  const theirs = { who, count: opponent.turns.length, found };
  const detail = `${reasonFor(t, duel)} ${t("duel.yourWordWasAndTheirs", { word: opponent.secret ?? "" })}`;
  return (
    <Verdict
      title={t(`duel.outcome.${outcome}`)}
      detail={detail}
      word={you.secret}
      meaning={game.meaning}
      spelling={game.spelling}
      justNow={justNow}
      won={outcome === "won"}
    >
      <GuessTally game={game} opponent={theirs} />
      <p className="text-sm font-semibold empty:hidden">
        {[score && `${describeScore(t, score)}.`, duel.rated && describeRating(t, duel)]
          .filter(Boolean)
          .join(" ")}
      </p>
      <Rematch duel={duel} />
      <ButtonLink href={`/review/${game.id}`}>{t("common.review")}</ButtonLink>
    </Verdict>
  );
}
