import { Button } from "@/ui/button";
import { CopyButton } from "@/ui/copy-button";
import { Page, Sheet } from "@/ui/page";
import { enterAfresh } from "./session";

export function RecoveryCode({
  code,
  back,
  replacesOld,
}: {
  code: string;
  back: string;
  replacesOld?: boolean;
}) {
  const lead = replacesOld
    ? "Your password is changed, and the old code is spent. This one replaces it, and is shown only once."
    : "If you forget your password, this code resets it. It is shown only once, so write it down.";
  return (
    <Page narrow title="Your recovery code" lead={lead}>
      <Sheet>
        <output
          aria-label="Recovery code"
          className="rounded-md bg-wash py-4 text-center font-mono text-lg font-semibold select-all"
        >
          {code}
        </output>
        <CopyButton text={code} label="Copy code" />
        <Button look="primary" onClick={() => enterAfresh(back)}>
          I have saved it
        </Button>
      </Sheet>
    </Page>
  );
}
