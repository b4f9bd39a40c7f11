import type { Language } from "@jotto/words/languages";
import { useTranslator } from "@/ui/translator";
import { PadKeyList } from "./pad-key-list";
import { HiddenWords, PadInBrief, RulesInBrief, StumpInBrief } from "./rules-in-brief";

export type HelpTopic = "pad" | "stump";

export default function Help({ topic, language }: { topic?: HelpTopic; language?: Language }) {
  const t = useTranslator();
  return (
    <>
      <RulesInBrief language={language} />
      {topic === "stump" && <StumpInBrief language={language} />}
      <HiddenWords />
      {topic === "pad" && (
        <>
          <h3 className="text-lg">{t("rules.yourPad")}</h3>
          <PadInBrief />
          <h3 className="text-lg">{t("keyboard.withAKeyboard")}</h3>
          <PadKeyList />
        </>
      )}
    </>
  );
}
