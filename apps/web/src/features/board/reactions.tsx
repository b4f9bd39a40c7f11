import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/fields";
import { useTranslator } from "@/ui/translator";
import { REACTION_CODES, type Reaction } from "@/shared/reactions";
import { usePreferences } from "@/client/preferences";

export function ReactionButtons({
  busy,
  onChoose,
}: {
  busy: boolean;
  onChoose: (reaction: Reaction) => void;
}) {
  const t = useTranslator();
  return (
    <div
      role="group"
      aria-label={t("reaction.saySomething")}
      className="flex flex-wrap justify-center gap-1.5"
    >
      {REACTION_CODES.map((reaction) => (
        <Button key={reaction} small busy={busy} className="rounded-full!" onClick={() => onChoose(reaction)}>
          {t(`reaction.says.${reaction}`)}
        </Button>
      ))}
    </div>
  );
}

/** A speech bubble. Its size is in ems, so that a projector shows it too. */
export function SpeechBubble({ who, reaction }: { who: ReactNode; reaction: Reaction }) {
  const t = useTranslator();
  return (
    <span className="animate-ink rounded-[0.8em] rounded-bl-none bg-highlight px-[0.6em] py-[0.15em] wrap-anywhere">
      {t.rich("reaction.whoSaid", {
        who: () => who,
        words: t(`reaction.says.${reaction}`),
        b: (text) => <strong>{text}</strong>,
      })}
    </span>
  );
}

export function MuteReactions() {
  const t = useTranslator();
  const [{ mutesReactions }, change] = usePreferences();
  return (
    <Checkbox
      label={t("reaction.muteOthers")}
      hint={t("reaction.hidesWhatTheySay")}
      checked={mutesReactions}
      onChange={({ target }) => change({ mutesReactions: target.checked })}
    />
  );
}
