import { useQuery } from "@tanstack/react-query";
import { BookOpen, CalendarDays, Grid3x3, User, Users } from "lucide-react";
import { usePathname } from "next/navigation";
import { useEffect } from "react";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { useTRPC } from "@/client/trpc";
import { withReturnTo } from "./return-to";
import type { Viewer } from "./viewer";

/** `holds` matches the pages that belong to each place. */
const PLACES = [
  { href: "/", label: "place.play", icon: Grid3x3, holds: /^\/($|offline|play|review)(?!ers)/ },
  { href: "/daily", label: "place.daily", icon: CalendarDays, holds: /^\/daily/ },
  { href: "/learn", label: "place.learn", icon: BookOpen, holds: /^\/(learn|how-to-play|analysis|teach)/ },
  {
    href: "/friends",
    label: "place.together",
    icon: Users,
    holds: /^\/(friends|table|duel|race|join|challenge|class|leaderboard|players)/,
  },
  {
    href: "/me",
    label: "place.me",
    icon: User,
    holds: /^\/(me|history|lists|settings|account|sign-|recover)/,
  },
] as const;

/** How many matches are waiting, here and on the app's icon. `needs.tsx` keeps the answer fresh. */
function NeededCount({ viewer }: { viewer?: Viewer }) {
  const t = useTranslator();
  const needs = useQuery(useTRPC().events.needs.queryOptions(undefined, { enabled: false })).data;
  const count = viewer?.mayBeNeeded === false ? 0 : needs?.length;
  useEffect(() => {
    if (count !== undefined) (navigator as Partial<Navigator>).setAppBadge?.(count).catch(() => undefined);
  }, [count]);
  if (!count) return null;
  return (
    <span className="absolute top-1.5 left-1/2 ml-1.5 min-w-4.5 rounded-full bg-action px-1 text-center text-xs leading-4.5 font-bold text-sheet md:-top-0.5 md:right-0 md:left-auto">
      {t.rich("shell.waitingForYou", { count, unseen: (text) => <span className="sr-only">{text}</span> })}
    </span>
  );
}

/** On a phone the five places are a bar along the bottom. All of this leaves during a game, which needs the room. */
export function Navigation({ viewer }: { viewer?: Viewer }) {
  const t = useTranslator();
  const path = usePathname();
  return (
    <nav
      aria-label={t("shell.mainMenu")}
      className="mx-auto flex h-12 max-w-6xl items-center gap-2 px-4 max-md:group-has-data-fills-screen/shell:hidden md:h-16 md:group-has-data-on-a-wall/shell:hidden short:group-has-data-fills-screen/shell:hidden"
    >
      <Link
        href="/"
        aria-label={t("shell.jottoHome")}
        className="mr-auto font-serif text-2xl font-semibold tracking-tight"
      >
        {t("common.jotto")}
      </Link>
      <div className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-20 max-md:h-14 max-md:border-t max-md:bg-sheet">
        {PLACES.map(({ href, label, icon: Icon, holds }) => (
          <Link
            key={href}
            href={href}
            aria-current={holds.test(path) ? (href === path ? "page" : "true") : undefined}
            className="relative grid flex-auto place-content-center justify-items-center text-xs font-medium text-faded hover:text-ink aria-[current]:font-bold aria-[current]:text-ink aria-[current]:shadow-[inset_0_3px_currentColor] md:px-3 md:py-2 md:text-base md:aria-[current]:shadow-[inset_0_-2px_currentColor]"
          >
            <Icon size={20} className="md:hidden" />
            {t(label)} {href === "/friends" && <NeededCount viewer={viewer} />}
          </Link>
        ))}
      </div>
      {viewer && (
        <Link
          href={viewer.name ? "/account" : withReturnTo("/sign-in", path)}
          className="link max-w-36 min-w-0 truncate py-2 pl-2"
        >
          {viewer.name ?? t("common.signIn")}
        </Link>
      )}
    </nav>
  );
}
