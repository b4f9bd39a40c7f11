// What the ending of a class's word leads on to.
import { useQuery } from "@tanstack/react-query";
import { ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { codeOf, messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import type { GameSummary } from "./game";
import { NextGame } from "./start-button";

export function LessonSteps({ game }: { game: GameSummary }) {
  const t = useTranslator();
  const shareId = game.classId ?? "";
  // The count of words that are done has just changed.
  const { data, error } = useQuery(
    useTRPC().class.get.queryOptions({ shareId }, { refetchOnMount: "always" }),
  );
  if (codeOf(error) === "NOT_FOUND") return <Notice>{messageOf(t, error)}</Notice>;
  const results = data?.pupil?.results;
  if (!results) return <NextGame game={game} />;
  if (results.some(({ gameId }) => gameId === game.id)) {
    return (
      <ButtonLink look="primary" href={`/class/${shareId}`}>
        {t("pupil.seeAllYourStars")}
      </ButtonLink>
    );
  }
  return <NextGame game={game} label={t("pupil.practiseAnother")} />;
}
