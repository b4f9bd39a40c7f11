import { useEffect, useState } from "react";
import { Button } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { writeStored, readStored } from "@/client/storage";

const OFFERED = "install offered";

/** Safari has no prompt. It says only whether the page was opened from the home screen. */
const isSafariTab = () => (navigator as { standalone?: boolean }).standalone === false;

/** It is shown once on a device, where the app can be installed and would then work offline. */
export default function InstallOffer() {
  const t = useTranslator();
  const [isShown] = useState(
    () =>
      !readStored(OFFERED) &&
      "serviceWorker" in navigator &&
      (Boolean(window.installPrompt) || isSafariTab()),
  );
  const [prompt, setPrompt] = useState(window.installPrompt);
  useEffect(() => {
    if (isShown) writeStored(OFFERED, true);
  }, [isShown]);
  if (!isShown) return null;
  return (
    <p className="flex min-h-10 items-center justify-center gap-2 rounded-lg bg-highlight px-2 text-[13px] leading-4 roomy:text-base roomy:leading-6">
      {t("ending.playsWithNoSignal")}
      {isSafariTab() && ` ${t("ending.toInstallTapShare")}`}
      {prompt && (
        <Button
          small
          className="min-h-8!"
          onClick={() => {
            void prompt.prompt();
            setPrompt(undefined);
          }}
        >
          {t("ending.install")}
        </Button>
      )}
    </p>
  );
}
