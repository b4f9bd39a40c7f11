// Who is here and how they are doing. Sizes are in ems, so that a projector gets the same, only larger.
import clsx from "clsx";
import { Check } from "lucide-react";
import { asClock } from "@/ui/countdown";
import { Table } from "@/ui/table";
import { useTranslator } from "@/ui/translator";
import { stillInRoom, type Race, type Racer } from "./race";

const UNSOLVED = ["resigned", "out-of-guesses", "stopped"] as const;

const timeOf = (ms: number) => asClock(Math.floor(ms / 1000));

function GuestMark() {
  const t = useTranslator();
  return (
    <span className="shrink-0 font-sans text-[max(0.7em,0.6rem)] font-normal">
      {t("race.guestInBrackets")}
    </span>
  );
}

export function RacerName({ name, nameless, isGuest }: Racer) {
  const t = useTranslator();
  return (
    <>
      {nameless ? t("people.aFormerPlayer") : name} {isGuest && <GuestMark />}
    </>
  );
}

function Progress({ latest }: Racer) {
  const t = useTranslator();
  if (!latest) return <span className="text-faded">{t("race.nextRound")}</span>;
  if (latest.status === "playing") return t("count.guesses", { count: latest.guesses });
  if (latest.status === "solved")
    return t.rich("race.foundIn", {
      count: latest.guesses,
      tick: () => (
        <Check aria-label={t("race.found")} role="img" strokeWidth={3} className="inline size-[1em]" />
      ),
    });
  const why = UNSOLVED.find((status) => status === latest.status);
  return <span className="text-faded">{why && t(`race.unsolved.${why}`)}</span>;
}

const SIZES = [
  { most: 12, size: "md:text-[1.4em]" },
  { most: 24, size: "" },
  { most: 48, size: "md:text-[0.75em]" },
  { most: Infinity, size: "md:text-[0.56em]" },
];

/** Everybody, in the order that they came. A hundred fit on one screen. */
export function Crowd({ race: { players, status }, big }: { race: Race; big: boolean }) {
  const t = useTranslator();
  const size = big && SIZES.find(({ most }) => players.length <= most)?.size;
  return (
    <ul
      aria-label={t("race.players")}
      className={clsx("grid grid-cols-[repeat(auto-fill,minmax(7em,1fr))] content-start gap-[0.3em]", size)}
    >
      {stillInRoom(players).map((player) => (
        <li
          key={player.seatId}
          className={clsx(
            "animate-ink rounded-md border px-[0.4em] py-[0.15em] leading-tight",
            status === "playing" && player.latest?.status === "solved"
              ? "border-ink bg-ink text-paper"
              : "bg-sheet",
          )}
        >
          <span className="flex items-baseline gap-[0.2em]">
            <strong className="truncate">{player.name}</strong> {player.isGuest && <GuestMark />}
          </span>{" "}
          {status === "playing" && (
            <span className="block truncate text-[0.85em]">
              <Progress {...player} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

const STEPS = [
  { order: "order-2", look: "h-[3.6em] bg-ink text-paper" },
  { order: "order-1", look: "h-[2.6em] bg-rule" },
  { order: "order-3", look: "h-[1.8em] bg-rule" },
];

export function Podium({ players }: Race) {
  const t = useTranslator();
  const best = players.filter(({ solved }) => solved > 0).slice(0, STEPS.length);
  if (best.length === 0) return <p className="text-center">{t("race.nobodyFoundAWord")}</p>;
  return (
    <ol aria-label={t("race.podium")} className="flex items-end justify-center gap-[0.3em] text-center">
      {best.map((player, place) => (
        <li key={player.seatId} className={clsx("max-w-[9em] min-w-0 flex-1", STEPS[place]?.order)}>
          <strong className="font-serif text-[1.3em] leading-tight wrap-anywhere">
            <RacerName {...player} />
          </strong>{" "}
          <span
            className={clsx(
              "grid place-items-center rounded-t-md font-serif text-[1.3em] font-semibold",
              STEPS[place]?.look,
            )}
          >
            {t("race.placeOnPodium", { rank: player.rank })}
          </span>
        </li>
      ))}
    </ol>
  );
}

const MOST_ON_A_PROJECTOR = 8;

/** A projector shows the best few. On a phone, everybody is listed. */
export function Standings({ race: { players, round }, big }: { race: Race; big: boolean }) {
  const t = useTranslator();
  const shown = big ? players.slice(0, MOST_ON_A_PROJECTOR) : players;
  return (
    <div className="[&_:is(td,th)]:px-[0.4em] [&_td]:py-[0.2em] [&_thead]:text-[0.75em]">
      <Table
        label={t("race.standings")}
        headings={[
          t("race.column.place"),
          t("race.column.player"),
          t("race.column.found"),
          t("race.column.guesses"),
          t("race.column.time"),
        ]}
        wide={1}
        rows={shown.map((player) => {
          const { you, rank, solved, guesses, ms } = player;
          const name = <RacerName {...player} />;
          const cells =
            solved > 0
              ? [rank, name, `${solved}/${round}`, guesses, timeOf(ms)]
              : ["–", name, `0/${round}`, "–", "–"];
          return { stressed: you, cells };
        })}
      />
      {shown.length < players.length && (
        <p className="pt-[0.3em] text-[0.75em] text-faded">
          {t("race.andMorePlayers", { count: players.length - shown.length })}
        </p>
      )}
    </div>
  );
}
