import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/fields";
import { REACTION_CODES, REACTIONS, type Reaction } from "@/shared/reactions";
import { usePreferences } from "@/client/preferences";

export function ReactionButtons({
  busy,
  onChoose,
}: {
  busy: boolean;
  onChoose: (reaction: Reaction) => void;
}) {
  return (
    <div role="group" aria-label="Say something" className="flex flex-wrap justify-center gap-1.5">
      {REACTION_CODES.map((reaction) => (
        <Button key={reaction} small busy={busy} className="rounded-full!" onClick={() => onChoose(reaction)}>
          {REACTIONS[reaction]}
        </Button>
      ))}
    </div>
  );
}

/** A speech bubble. Its size is in ems, so that a projector shows it too. */
export function Said({ who, reaction }: { who: ReactNode; reaction: Reaction }) {
  return (
    <span className="animate-ink rounded-[0.8em] rounded-bl-none bg-highlight px-[0.6em] py-[0.15em] wrap-anywhere">
      {who}: <strong>{REACTIONS[reaction]}</strong>
    </span>
  );
}

export function MuteReactions() {
  const [{ mutesReactions }, change] = usePreferences();
  return (
    <Checkbox
      label="Mute other players"
      hint="Hides what they say in duels and races."
      checked={mutesReactions}
      onChange={({ target }) => change({ mutesReactions: target.checked })}
    />
  );
}
