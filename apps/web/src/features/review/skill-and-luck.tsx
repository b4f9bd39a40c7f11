import type { Translator } from "@jotto/messages";
import { useTranslator } from "@/ui/translator";

function describeLuckOfGame(t: Translator, luck: number): string {
  if (luck >= 70) return t("review.kinderThanUsual");
  return t(luck <= 30 ? "review.lessKindThanUsual" : "review.asKindAsUsual");
}

function Meter({ name, value, note }: { name: string; value: number; note: string }) {
  return (
    <div className="grid content-start gap-0.5">
      <dt className="sr-only">{name}</dt>
      <dd className="flex items-center gap-2">
        <span aria-hidden className="text-sm font-semibold">
          {name}
        </span>
        <strong className="font-serif text-2xl leading-7 font-semibold">{value}</strong>
        <span aria-hidden className="h-2 grow overflow-hidden rounded-full bg-rule">
          <span className="block h-full rounded-full bg-ink" style={{ width: `${value}%` }} />
        </span>
      </dd>
      <dd className="text-xs leading-3.5 text-faded sm:text-sm">{note}</dd>
    </div>
  );
}

export function SkillAndLuck({ skill, luck }: { skill: number; luck: number }) {
  const t = useTranslator();
  return (
    <dl className="grid grid-cols-2 gap-4 md:col-span-2 md:gap-8">
      <Meter name={t("review.skill")} value={skill} note={t("review.hundredIsTheBest")} />
      <Meter name={t("review.luck")} value={luck} note={describeLuckOfGame(t, luck)} />
    </dl>
  );
}
