"use client";

import { useIsFetching, useIsMutating } from "@tanstack/react-query";
import { WifiOff } from "lucide-react";
import { usePathname } from "next/navigation";
import { useOffline } from "next/offline";
import { lazy, Suspense, type ComponentType, type ReactNode } from "react";
import { Link } from "@/ui/link";
import { useHydrated } from "@/ui/use-hydrated";
import { useSettled } from "@/ui/use-settled";
import { useTranslator } from "@/ui/translator";
import { Navigation } from "./navigation";
import { useViewer, type Viewer } from "./viewer";

const ChooseName = lazy(() => import("./choose-name"));
// Optional, so a failed download shows nothing.
const Needs = lazy<ComponentType>(() => import("./needs").catch(() => ({ default: () => null })));

/** A game needs the room, and the account pages speak for themselves. */
const WITHOUT_REMINDER = /^\/(play|duel|race|learn\/[\w-]+|table|account|sign-up)\b/;

export function Shell({ initial, children }: { initial?: Viewer; children: ReactNode }) {
  const t = useTranslator();
  const viewer = useViewer(initial);
  const path = usePathname();
  const hydrated = useHydrated();
  return (
    // A page that holds the board fills the screen exactly, so that the keyboard never scrolls away.
    <div className="group/shell max-md:not-has-data-fills-screen:pb-14 flex min-h-dvh flex-col has-data-fills-screen:h-dvh has-data-fills-screen:min-h-64">
      <a href="#main" className="link absolute -top-20 left-2 z-50 bg-sheet p-3 focus:top-2">
        {t("shell.skipToContent")}
      </a>
      <header className="print:hidden">
        {/* The stored page was drawn for another address, so its links are drawn again. */}
        <Navigation key={initial ? "" : String(hydrated)} viewer={viewer} />
        <ConnectionBanner />
        <Suspense>{hydrated && viewer?.mayBeNeeded && <Needs />}</Suspense>
        {viewer?.mustSaveCode && !WITHOUT_REMINDER.test(path) && (
          <p className="bg-wash px-4 py-1.5 text-center text-sm">
            {t("shell.couldYouGetBackIn")}{" "}
            <Link className="link whitespace-nowrap" href="/account">
              {t("shell.saveARecoveryCode")}
            </Link>
          </p>
        )}
      </header>
      <main id="main" tabIndex={-1} className="outline-none flex min-h-0 grow flex-col">
        {children}
      </main>
      <Suspense>{viewer?.mustChooseName && <ChooseName name={viewer.name ?? ""} />}</Suspense>
    </div>
  );
}

/** `data-ready` tells the styles, and the browser tests, that the buttons work. */
export function Body({ children }: { children: ReactNode }) {
  return (
    <body data-ready={useHydrated() || undefined} className="bg-paper font-sans text-ink antialiased">
      {children}
    </body>
  );
}

const SLOW_MS = 2000;

function ConnectionBanner() {
  const t = useTranslator();
  const offline = useOffline();
  const isPending = useIsFetching() + useIsMutating({ predicate: ({ meta }) => !meta?.takesAWhile }) > 0;
  const isSlow = useSettled(isPending, isPending ? SLOW_MS : 0) && isPending;
  const failedWrites = useIsMutating({ predicate: ({ state }) => state.failureCount > 0 });
  const failedReads = useIsFetching({ predicate: ({ state }) => state.fetchFailureCount > 0 });
  return (
    <div role="status" className="group-has-data-on-device/shell:hidden">
      {(offline || isSlow || failedWrites + failedReads > 0) && (
        <p className="flex items-center justify-center gap-2 bg-ink px-3 py-1.5 text-sm text-paper">
          <WifiOff size={16} />
          {offline ? t("shell.youAreOffline") : t("shell.waitingForTheServer")}
          {(navigator as Partial<Navigator>).serviceWorker?.controller && (
            <a href="/offline" className="shrink-0 font-semibold underline">
              {t("shell.playOffline")}
            </a>
          )}
        </p>
      )}
    </div>
  );
}
