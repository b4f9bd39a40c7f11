import type { Translator } from "@jotto/messages";

/** "3 minutes", "45 seconds". */
export const describeTime = (t: Translator, seconds: number) =>
  seconds % 60 === 0
    ? t("duration.minutes", { count: seconds / 60 })
    : t("duration.seconds", { count: seconds });
