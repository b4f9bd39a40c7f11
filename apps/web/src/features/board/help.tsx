import { PadKeyList } from "./pad-keys";
import { PadInBrief, RulesInBrief } from "./rules-in-brief";

export default function Help({ hasPad }: { hasPad?: boolean }) {
  return (
    <>
      <RulesInBrief />
      {hasPad && (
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
