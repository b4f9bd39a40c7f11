import { Button, ButtonLink } from "@/ui/button";
import { useHydrated } from "@/ui/use-hydrated";
import { useRemembered } from "@/client/use-remembered";

export const GUIDE_OFFERED = "guide offered";

/** Shown until it is taken or turned down. Learn always has the guided game. */
export function GuideOffer() {
  const [offered, setOffered] = useRemembered(GUIDE_OFFERED, false);
  if (!useHydrated() || offered) return null;
  return (
    <section aria-label="New to Jotto?" className="grid gap-1.5 rounded-md bg-highlight px-3 py-2">
      <p>
        <strong>New to Jotto?</strong> Learn it in two minutes.
      </p>
      <div className="flex gap-2">
        <ButtonLink small href="/learn/first-game">
          Play a guided game
        </ButtonLink>
        <Button small look="quiet" onClick={() => setOffered(true)}>
          No, thanks
        </Button>
      </div>
    </section>
  );
}
