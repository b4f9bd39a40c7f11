import { useTranslator } from "@/ui/translator";

export function PadKeyList() {
  const t = useTranslator();
  const keys = [
    [t("keyboard.space"), t("keyboard.pencilOnOrOff")],
    ["1", t("keyboard.letterIsInOnce")],
    ["2", t("keyboard.letterIsInTwice")],
    ["=", t("keyboard.markRestOfRow")],
    ["[", t("keyboard.supposeOrDiscard")],
    ["]", t("keyboard.keepSupposed")],
    [t("keyboard.ctrlWith", { key: "Z" }), t("keyboard.undoMark")],
    [t("keyboard.ctrlWith", { key: "Y" }), t("keyboard.redoMark")],
    [",", t("keyboard.shuffleRack")],
    [".", t("keyboard.putRackInGuess")],
    [t("keyboard.tab"), t("keyboard.goToRack")],
    ["!", t("keyboard.openOrCloseCoach")],
    ["?", t("keyboard.showThisHelp")],
  ];
  return (
    <dl aria-label={t("keyboard.keys")} className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
      {keys.map(([key, does]) => (
        <div key={key} className="contents">
          <dt className="text-right">
            <kbd className="rounded-sm border border-edge px-1.5 font-sans font-semibold whitespace-nowrap">
              {key}
            </kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
