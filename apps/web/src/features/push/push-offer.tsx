import { Bell, X } from "lucide-react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { PERSONAL } from "@/client/storage";
import type { PushChoices } from "@/client/push";
import { useRemembered } from "@/client/use-remembered";
import { usePush } from "./use-push";

const OFFERS = {
  turns: {
    isTaken: ({ topics }: PushChoices) => topics.includes("turns"),
    changes: (): Partial<PushChoices> => ({ topics: ["turns", "invitations", "results"] }),
  },
  reminder: {
    isTaken: ({ reminderHour }: PushChoices) => reminderHour !== null,
    changes: (): Partial<PushChoices> => ({ reminderHour: new Date().getHours() }),
  },
};

/** Shown where a notification would help, until it is taken or turned down. */
export function PushOffer({ of }: { of: keyof typeof OFFERS }) {
  const t = useTranslator();
  const push = usePush();
  const [isAnswered, setAnswered] = useRemembered(`${PERSONAL}push.answered.${of}`, false);
  const { isTaken, changes } = OFFERS[of];
  if (!push?.isPossible) return null;
  if (push.failure) return <Notice>{push.failure}</Notice>;
  if (!push.busy && (isAnswered || isTaken(push.choices) || Notification.permission === "denied"))
    return null;
  function accept() {
    setAnswered(true);
    push?.change(changes());
  }
  return (
    <div className="flex justify-center gap-1">
      <Button small busy={push.busy} onClick={accept}>
        <Bell size={16} /> {t(`push.offer.${of}`)}
      </Button>
      <Button small look="quiet" aria-label={t("push.noThanks")} onClick={() => setAnswered(true)}>
        <X size={16} />
      </Button>
    </div>
  );
}
