// The pages of a duel that never began.
import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { nameOf } from "@/shared/people";
import { WordPicture } from "../board/tile-picture";
import { NotFound } from "../shell/not-found";
import { BlockButton } from "./block-button";
import { opponentOf, type Duel } from "./duel";

function CalledOffPage({
  title,
  lead,
  duel: { lastDuelId, side, blocked, opponent },
}: {
  title: string;
  lead: string;
  duel: Duel;
}) {
  const t = useTranslator();
  return (
    <Page narrow {...{ title, lead }}>
      <WordPicture name="later" className="mx-auto text-2xl" />
      <div className="grid gap-2">
        <ButtonLink look="primary" href="/friends">
          {t("invitation.backToTogether")}
        </ButtonLink>
        {lastDuelId && (
          <ButtonLink href={`/duel/${lastDuelId}`}>{t("invitation.seeYourLastDuel")}</ButtonLink>
        )}
        {side === "second" && !blocked && <BlockButton player={opponent} />}
      </div>
    </Page>
  );
}

export function CalledOff({ duel }: { duel: Duel }) {
  const t = useTranslator();
  const hosting = duel.side === "first";
  const name = nameOf(t, duel.opponent);
  if (duel.ending === "declined") {
    const lead = hosting ? t("invitation.theyDeclined", { name }) : t("invitation.youDeclined");
    return <CalledOffPage duel={duel} title={t("invitation.notThisTime")} lead={lead} />;
  }
  if (duel.ending === "withdrawn") {
    const lead = hosting ? t("invitation.youCalledItOff") : t("invitation.theyCalledItOff", { name });
    return <CalledOffPage duel={duel} title={t("invitation.calledOff")} lead={lead} />;
  }
  const lead = t("invitation.clocksNeverStarted", { name: opponentOf(t, duel) });
  return <CalledOffPage duel={duel} title={t("invitation.calledOff")} lead={lead} />;
}

/** For a duel that was removed while its page was open. */
export function NoDuel({ duel, reason }: { duel: Duel; reason: string }) {
  const t = useTranslator();
  if (!duel.isInvitation || duel.side === "first") return <NotFound reason={reason} />;
  return (
    <CalledOffPage
      duel={duel}
      title={t("invitation.calledOff")}
      lead={t("invitation.theyCalledItOff", { name: nameOf(t, duel.opponent) })}
    />
  );
}
