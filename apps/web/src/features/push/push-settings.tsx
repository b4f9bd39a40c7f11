import { Checkbox, Select } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import type { Topic } from "@/client/push";
import { usePush } from "./use-push";

const TOPICS: Record<Topic, string> = {
  turns: "It is my turn in a duel",
  invitations: "Somebody invites me",
  results: "A duel has ended",
};

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

export function PushSettings() {
  const push = usePush();
  if (!push) return null;
  if (!push.isPossible)
    return (
      <Section title="Notifications">
        <p className="text-faded">
          This browser cannot show them here. On an iPhone or iPad, add Jotto to the Home Screen first.
        </p>
      </Section>
    );
  const { topics, reminderHour } = push.choices;
  const turn = (topic: Topic, on: boolean) =>
    push.change({ topics: on ? [...topics, topic] : topics.filter((other) => other !== topic) });
  return (
    <Section title="Notifications" lead="They come while Jotto is closed, until you sign out.">
      {(Object.keys(TOPICS) as Topic[]).map((topic) => (
        <Checkbox
          key={topic}
          label={TOPICS[topic]}
          checked={topics.includes(topic)}
          onChange={({ target }) => turn(topic, target.checked)}
        />
      ))}
      <Select
        label="Remind me of the daily word"
        value={reminderHour ?? ""}
        onChange={({ target }) => push.change({ reminderHour: target.value ? Number(target.value) : null })}
      >
        <option value="">Never</option>
        {HOURS.map((hour) => (
          <option key={hour} value={hour}>
            {`At ${hour}:00`}
          </option>
        ))}
      </Select>
      <Notice>{push.failure}</Notice>
    </Section>
  );
}
