import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { classPathOf } from "@/client/class-link";
import type { GameSummary } from "./game";

export default function GameGone({ game: { classId } }: { game: GameSummary }) {
  const t = useTranslator();
  return (
    <Page narrow title={t("play.gameIsGone")} lead={classId && t("play.goBackToYourClass")}>
      <ButtonLink look="primary" href={classId ? classPathOf(classId) : "/"}>
        {classId ? t("play.backToMyClass") : t("play.playAGame")}
      </ButtonLink>
    </Page>
  );
}
