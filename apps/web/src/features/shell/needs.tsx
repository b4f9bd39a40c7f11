// Keeps every page told of the matches that are waiting for the viewer. Only those who may be needed load it.
import type { Translator } from "@jotto/messages";
import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { usePathname } from "next/navigation";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { nameInSentence, nameOf } from "@/shared/people";
import { PERSONAL } from "@/client/storage";
import { useTRPC, type Outputs } from "@/client/trpc";
import { useLive } from "@/client/use-live";
import { useRemembered } from "@/client/use-remembered";

type Need = Outputs["events"]["needs"][number];

const MOST_REMEMBERED = 20;

const pageOf = ({ kind, matchId }: Need) => `/${kind}/${matchId}`;

const isTimed = ({ reason }: Need) => reason === "clock" || reason === "round";

/** Null for what can wait, and is only counted. */
function alertFor(t: Translator, { reason, opponent }: Need): string | null {
  if (reason === "round") return t("shell.raceRoundIsOn");
  if (reason === "clock")
    return opponent
      ? t("shell.timedDuelIsOn", { name: nameInSentence(t, opponent) })
      : t("shell.timedDuelWithComputerIsOn");
  return reason === "joined" && opponent ? t("shell.hasJoinedYourDuel", { name: nameOf(t, opponent) }) : null;
}

/** It lies over the page, so that nothing moves under a finger. */
function AlertBar({ needs }: { needs: Need[] }) {
  const t = useTranslator();
  const path = usePathname();
  const [hidden, setHidden] = useRemembered<string[]>(`${PERSONAL}hidden-calls`, []);
  // A hidden alert comes back for each round of a race and, while a clock runs, on each page.
  const keyOf = (need: Need) => `${need.matchId} ${isTimed(need) ? path + need.round : ""}`;
  const need = needs
    .filter((one) => alertFor(t, one) && pageOf(one) !== path && !hidden.includes(keyOf(one)))
    .sort((a, b) => Number(isTimed(b)) - Number(isTimed(a)))[0];
  const hide = (one: Need) => setHidden([...hidden, keyOf(one)].slice(-MOST_REMEMBERED));
  return (
    <div aria-live="assertive" className="print:hidden">
      {need && (
        <div className="fixed inset-x-1.5 top-1 z-40 mx-auto flex max-w-md animate-ink items-center rounded-lg bg-action text-sheet shadow-lg">
          <Link
            href={pageOf(need)}
            onClick={() => {
              if (!isTimed(need)) hide(need);
            }}
            className="flex min-h-11 grow items-center justify-between gap-2 py-1 pl-3 text-sm leading-4 font-semibold wrap-anywhere"
          >
            {alertFor(t, need)}{" "}
            <span className="shrink-0 rounded-full bg-sheet px-3 py-1.5 text-action">{t("shell.go")}</span>
          </Link>
          <button
            type="button"
            aria-label={t("shell.hideThis")}
            onClick={() => hide(need)}
            className="shrink-0 p-3"
          >
            <X size={18} />
          </button>
        </div>
      )}
    </div>
  );
}

export default function Needs() {
  const trpc = useTRPC();
  const { data: needs = [] } = useQuery(trpc.events.needs.queryOptions());
  const lists = [trpc.events.needs, trpc.duel.inProgress, trpc.race.mine, trpc.rival.list];
  useLive(lists.map((list) => list.queryKey()));
  return <AlertBar needs={needs} />;
}
