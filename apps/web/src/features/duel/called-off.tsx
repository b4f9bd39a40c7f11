// The pages of a duel that never began.
import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { nameOf } from "@/shared/people";
import { TilePicture } from "../board/tile-picture";
import { NotFound } from "../shell/not-found";
import { BlockButton } from "./block-button";
import { opponentOf, type Duel } from "./duel";

function WayBack({
  title,
  lead,
  duel: { lastDuelId, side, blocked, opponent },
}: {
  title: string;
  lead: string;
  duel: Duel;
}) {
  return (
    <Page narrow {...{ title, lead }}>
      <TilePicture rows={["later"]} className="mx-auto text-2xl" />
      <div className="grid gap-2">
        <ButtonLink look="primary" href="/friends">
          Back to Together
        </ButtonLink>
        {lastDuelId && <ButtonLink href={`/duel/${lastDuelId}`}>See your last duel</ButtonLink>}
        {side === "second" && !blocked && <BlockButton player={opponent} />}
      </div>
    </Page>
  );
}

export function CalledOff({ duel }: { duel: Duel }) {
  if (duel.ending === "declined") {
    const who = duel.side === "first" ? `${nameOf(duel.opponent)} has` : "You have";
    return <WayBack duel={duel} title="Not this time" lead={`${who} declined this duel.`} />;
  }
  if (duel.ending === "withdrawn") {
    const who = duel.side === "first" ? "You have" : `${nameOf(duel.opponent)} has`;
    return <WayBack duel={duel} title="Called off" lead={`${who} called this duel off.`} />;
  }
  const lead = `The clocks never started in your duel with ${opponentOf(duel)}, so nobody won or lost.`;
  return <WayBack duel={duel} title="Called off" lead={lead} />;
}

/** For a duel that has gone from under its page. */
export function NoDuel({ duel, reason }: { duel: Duel; reason: string }) {
  if (!duel.isInvitation || duel.side === "first") return <NotFound reason={reason} />;
  return (
    <WayBack duel={duel} title="Called off" lead={`${nameOf(duel.opponent)} has called this duel off.`} />
  );
}
