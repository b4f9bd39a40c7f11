import { Star } from "lucide-react";
import { Stars } from "@/ui/stars";
import { useTranslator } from "@/ui/translator";
import type { Outputs } from "@/client/trpc";

type Results = NonNullable<NonNullable<Outputs["class"]["get"]["pupil"]>["results"]>;

/** The end of a pupil's lesson. */
export function ListFinished({ results, stars }: { results: Results; stars: number }) {
  const t = useTranslator();
  // A word that was found before there were stars has none, and could have none.
  const starred = results.filter(({ solved, stars }) => !solved || stars);
  const missed = results.some(({ solved }) => !solved);
  return (
    <section
      aria-label={t("joinClass.yourStars")}
      className="sheet grid animate-ink grid-cols-1 gap-3 p-4 text-center"
    >
      <h2 className="text-2xl">{t("joinClass.youFinishedTheList")}</h2>
      <p className="flex items-center justify-center gap-2 font-serif">
        <Star size={44} className="fill-score text-score" />
        {t.rich("joinClass.starsOutOf", {
          stars,
          most: 3 * starred.length,
          big: (text) => <strong className="text-5xl font-semibold">{text}</strong>,
          small: (text) => <span className="text-lg text-faded">{text}</span>,
        })}
      </p>
      <ul translate="no" className="grid grid-cols-[repeat(auto-fit,minmax(8rem,1fr))] gap-x-5 text-left">
        {results.map(({ word, solved, stars }) => (
          <li key={word} className="flex items-center justify-between gap-1 border-t py-1">
            <bdi className="min-w-0 font-medium wrap-anywhere">{word}</bdi>{" "}
            {stars ? (
              <Stars count={stars} />
            ) : (
              <span className="text-sm text-faded">
                {solved ? t("joinClass.found") : t("joinClass.missed")}
              </span>
            )}
          </li>
        ))}
      </ul>
      <p className="text-sm text-faded">
        {t("joinClass.playingOnIsPractice")}{" "}
        {missed ? t("joinClass.missedCanStillWin") : t("joinClass.starsStay")}
      </p>
    </section>
  );
}
