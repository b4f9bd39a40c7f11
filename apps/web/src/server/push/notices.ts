// What a notification can say. It names a player and a page, and never holds a word of the game.
import { nameInSentence, nameOf, type Person } from "@/shared/people";

export const TOPICS = ["turns", "invitations", "results"] as const;
type Topic = (typeof TOPICS)[number];

const ABOUT_A_DUEL = {
  invited: { topic: "invitations", title: "An invitation", body: (who) => `${nameOf(who)} wants a duel.` },
  declined: {
    topic: "invitations",
    title: "Not this time",
    body: (who) => `${nameOf(who)} has declined your duel.`,
  },
  joined: { topic: "turns", title: "Your turn", body: (who) => `${nameOf(who)} has joined your duel.` },
  turn: { topic: "turns", title: "Your turn", body: (who) => `${nameOf(who)} has made a guess.` },
  missed: {
    topic: "results",
    title: "Called off",
    body: (who) => `Your duel with ${nameInSentence(who)} did not begin, so it has no result.`,
  },
  won: { topic: "results", title: "You won!", body: (who) => `You beat ${nameInSentence(who)}.` },
  lost: { topic: "results", title: "You lost", body: (who) => `${nameOf(who)} won your duel.` },
  drawn: { topic: "results", title: "A draw", body: (who) => `You drew with ${nameInSentence(who)}.` },
} satisfies Record<string, { topic: Topic; title: string; body: (who: Person) => string }>;

export type DuelNotice = { about: keyof typeof ABOUT_A_DUEL; path: string; opponent: Person };
export type Notice = DuelNotice | { about: "daily"; path: string; number: number };

export const topicOf = ({ about }: DuelNotice): Topic => ABOUT_A_DUEL[about].topic;

export function wordNotice(notice: Notice): { title: string; body: string } {
  if (notice.about === "daily")
    return { title: `Daily word #${notice.number}`, body: "Today’s word is waiting for you." };
  const { title, body } = ABOUT_A_DUEL[notice.about];
  return { title, body: body(notice.opponent) };
}
