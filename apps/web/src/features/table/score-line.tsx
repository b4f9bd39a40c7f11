import { useTranslator } from "@/ui/translator";

/** The running score. Those who have just gained a point are lit. */
export function ScoreLine({
  names,
  points,
  lit = [],
}: {
  names: readonly string[];
  points: readonly number[];
  lit?: readonly number[];
}) {
  const t = useTranslator();
  return (
    <ul aria-label={t("table.score")} className="flex flex-wrap justify-center gap-x-3 gap-y-1">
      {names.map((name, person) => (
        <li key={name} className="grid max-w-24 justify-items-center gap-0.5 text-sm">
          <span data-scores={lit.includes(person) || undefined} className="tile text-2xl">
            {points[person]}
          </span>{" "}
          <span className="max-w-full truncate">{name}</span>
        </li>
      ))}
    </ul>
  );
}
