// What a notification can say. It names a player and a page, and never holds a word of the game.
import type { Translator } from "@jotto/messages";
import { nameInSentence, nameOf, type Person } from "@/shared/people";

export const TOPICS = ["turns", "invitations", "results"] as const;
type Topic = (typeof TOPICS)[number];

/** `named` is how its message takes the opponent: as its subject, or further on. */
const ABOUT_A_DUEL = {
  invited: { topic: "invitations", named: nameOf },
  declined: { topic: "invitations", named: nameOf },
  joined: { topic: "turns", named: nameOf },
  turn: { topic: "turns", named: nameOf },
  missed: { topic: "results", named: nameInSentence },
  won: { topic: "results", named: nameInSentence },
  lost: { topic: "results", named: nameOf },
  drawn: { topic: "results", named: nameInSentence },
} satisfies Record<string, { topic: Topic; named: typeof nameOf }>;

export type DuelNotice = { about: keyof typeof ABOUT_A_DUEL; path: string; opponent: Person };
export type Notice = DuelNotice | { about: "daily"; path: string; number: number };

export const topicOf = ({ about }: DuelNotice): Topic => ABOUT_A_DUEL[about].topic;

export function describeNotice(t: Translator, notice: Notice): { title: string; body: string } {
  if (notice.about === "daily")
    return {
      title: t("notice.dailyWordNumber", { number: notice.number }),
      body: t("notice.todaysWordIsWaiting"),
    };
  const { about, opponent } = notice;
  const name = ABOUT_A_DUEL[about].named(t, opponent);
  return { title: t(`notice.title.${about}`), body: t(`notice.body.${about}`, { name }) };
}
