import { useTranslator } from "@/ui/translator";
import type { Misspelling } from "@/client/failures";

function Spelling({ parts, look }: { parts: Misspelling["word"]; look: string }) {
  return (
    <span
      dir="auto"
      className="text-left text-base leading-5 font-semibold tracking-widest text-ink wrap-anywhere"
    >
      {parts.map(({ text, differs }, at) => (
        <span key={at} data-differs={differs || undefined} className={differs ? look : undefined}>
          {text}
        </span>
      ))}
    </span>
  );
}

/** What was typed, above the bank's word, with the letters that differ picked out. */
export default function Misspelt({ typed, word, said }: Misspelling & { said: string | null }) {
  const t = useTranslator();
  return (
    <div className="px-1 text-[13px] leading-4 text-faded">
      <p role="alert" className="sr-only">
        {said}
      </p>
      <p aria-hidden className="grid grid-cols-[auto_auto] items-baseline justify-center gap-x-2 text-right">
        {t("board.youTyped")} <Spelling parts={typed} look="text-wrong line-through" />
        {t("board.theBankHas")}{" "}
        <Spelling parts={word} look="bg-highlight underline decoration-2 underline-offset-2" />
        <span className="col-span-2 text-center">{t("board.thatCostNoGuess")}</span>
      </p>
    </div>
  );
}
