import { useMutation } from "@tanstack/react-query";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { usePreferences } from "@/client/preferences";
import { useTRPC } from "@/client/trpc";
import { ReactionButtons, SpeechBubble } from "../board/reactions";
import type { Race } from "./race";
import { RacerName } from "./standings";

const MOST_SHOWN = 6;

/** What the best-placed players have said, and the viewer. Bubbles come beneath the buttons, which so stay still. */
export function PodiumTalk({ race: { id: raceId, players }, big }: { race: Race; big: boolean }) {
  const t = useTranslator();
  const [{ mutesReactions }] = usePreferences();
  const react = useMutation(useTRPC().race.react.mutationOptions());
  const speakers = players
    .filter(({ reaction }) => reaction)
    .filter(({ you }, at) => you || (!mutesReactions && at < MOST_SHOWN));
  return (
    <>
      {!big && (
        <ReactionButtons busy={react.isPending} onChoose={(reaction) => react.mutate({ raceId, reaction })} />
      )}
      <Notice>{messageOf(t, react.error)}</Notice>
      <p
        aria-live="polite"
        className="flex flex-wrap justify-center gap-[0.3em] text-[0.85em] empty:absolute"
      >
        {speakers.map(
          (player) =>
            player.reaction && (
              <SpeechBubble
                key={player.seatId}
                who={player.you ? t("common.you") : <RacerName {...player} />}
                reaction={player.reaction}
              />
            ),
        )}
      </p>
    </>
  );
}
