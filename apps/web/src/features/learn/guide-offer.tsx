import { Button, ButtonLink } from "@/ui/button";
import { useTranslator } from "@/ui/translator";
import { useHydrated } from "@/ui/use-hydrated";
import { useRemembered } from "@/client/use-remembered";

export const GUIDE_OFFERED = "guide offered";

/** Shown until it is taken or turned down. Learn always has the guided game. */
export function GuideOffer() {
  const t = useTranslator();
  const [offered, setOffered] = useRemembered(GUIDE_OFFERED, false);
  if (!useHydrated() || offered) return null;
  return (
    <section aria-label={t("learn.newToJotto")} className="grid gap-1.5 rounded-md bg-highlight px-3 py-2">
      <p>
        <strong>{t("learn.newToJotto")}</strong> {t("learn.learnItInTwoMinutes")}
      </p>
      <div className="flex gap-2">
        <ButtonLink small href="/learn/first-game">
          {t("learn.playAGuidedGame")}
        </ButtonLink>
        <Button small look="quiet" onClick={() => setOffered(true)}>
          {t("learn.noThanks")}
        </Button>
      </div>
    </section>
  );
}
