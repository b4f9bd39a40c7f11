import type { Language } from "@jotto/words/languages";
import { PadKeyList } from "./pad-key-list";
import { HiddenWords, PadInBrief, RulesInBrief, StumpInBrief } from "./rules-in-brief";

export type HelpTopic = "pad" | "stump";

export default function Help({ topic, language }: { topic?: HelpTopic; language?: Language }) {
  return (
    <>
      <RulesInBrief language={language} />
      {topic === "stump" && <StumpInBrief language={language} />}
      <HiddenWords />
      {topic === "pad" && (
        <>
          <h3 className="text-lg">Your pad</h3>
          <PadInBrief />
          <h3 className="text-lg">With a keyboard</h3>
          <PadKeyList />
        </>
      )}
    </>
  );
}
