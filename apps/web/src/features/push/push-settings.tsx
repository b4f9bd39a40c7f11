import { Checkbox, Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import type { Topic } from "@/client/push";
import { usePush } from "./use-push";

const TOPICS: Topic[] = ["turns", "invitations", "results"];

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

export function PushSettings() {
  const t = useTranslator();
  const push = usePush();
  if (!push) return null;
  if (!push.isPossible)
    return (
      <Section title={t("push.notifications")}>
        <p className="text-faded">{t("push.browserCannotShowThem")}</p>
      </Section>
    );
  const { topics, reminderHour } = push.choices;
  const turn = (topic: Topic, on: boolean) =>
    push.change({ topics: on ? [...topics, topic] : topics.filter((other) => other !== topic) });
  return (
    <Section title={t("push.notifications")} lead={t("push.theyComeWhileClosed")}>
      {TOPICS.map((topic) => (
        <Checkbox
          key={topic}
          label={t(`push.topic.${topic}`)}
          checked={topics.includes(topic)}
          onChange={({ target }) => turn(topic, target.checked)}
        />
      ))}
      <Select
        label={t("push.remindMeOfTheDailyWord")}
        value={reminderHour ?? ""}
        onChange={({ target }) => push.change({ reminderHour: target.value ? Number(target.value) : null })}
      >
        <option value="">{t("push.never")}</option>
        {HOURS.map((hour) => (
          <option key={hour} value={hour}>
            {t("push.atHour", { hour })}
          </option>
        ))}
      </Select>
      <Notice>{push.failure}</Notice>
    </Section>
  );
}
