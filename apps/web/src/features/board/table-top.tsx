"use client";

import type { Language } from "@jotto/words/languages";
import { ChevronLeft, CircleHelp, Flag } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from "react";
import { ConfirmDialog } from "@/ui/confirm";
import { Dialog } from "@/ui/dialog";
import { Link } from "@/ui/link";
import { useTranslator } from "@/ui/translator";
import { unlockAudio } from "./feedback";
import type { HelpTopic } from "./help";
import { Tool } from "./pad-tools";
import { usePageKeys } from "./page-keys";

const Help = lazy(() => import("./help"));

interface Props {
  /** A line above the heading. */
  banner?: ReactNode;
  /** Where the arrow leads, if not home. */
  back?: { href: string; label: string };
  title: string;
  subtitle: ReactNode;
  /** The count that matters most, always in view. */
  standing: ReactNode;
  /** More buttons for the heading. */
  tools?: ReactNode;
  /** What Help tells of, after the rules. */
  help?: HelpTopic;
  /** That of the words in play, for Help's examples. */
  language?: Language;
  /** Left out once there is nothing to give up. */
  givingUp?: { cost: string; onConfirm: () => void } | false;
  board: ReactNode;
  /** How many turns the board holds. The view follows them. */
  turns: number;
  /** Beneath the board on a phone, and beside it on a wide screen. */
  children: ReactNode;
}

/** The layout of a game: the board takes the room that is left, so the controls are always within reach. */
export function TableTop({
  banner,
  back,
  title,
  subtitle,
  standing,
  tools,
  help,
  language,
  givingUp,
  board,
  turns,
  children,
}: Props) {
  const t = useTranslator();
  const pad = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<"help" | "give up" | null>(null);
  const close = () => setDialog(null);
  usePageKeys((event) => {
    unlockAudio();
    if (event.key !== "?") return;
    event.preventDefault();
    setDialog("help");
  });

  useEffect(() => {
    const element = pad.current;
    if (!element) return;
    // Where the board has to scroll, what matters most comes last: the latest score, the guess, the coach's rows.
    const follow = () =>
      [`li:nth-child(${turns})`, `li:nth-child(${turns + 1})`, "li[data-lit]"].forEach((line) =>
        element.querySelector(`[aria-label] > ${line}`)?.scrollIntoView({ block: "nearest" }),
      );
    // An observer reports at once, and again whenever a phone's own keyboard takes room.
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }, [turns]);

  return (
    <div
      data-fills-screen
      onClickCapture={unlockAudio}
      className="mx-auto grid min-h-0 w-full max-w-md grow grid-cols-1 grid-rows-[auto_minmax(5.25rem,1fr)_minmax(0,auto)] gap-x-3 px-1.5 pb-1.5 md:gap-x-8 md:px-4 md:pb-6 wide:max-w-6xl wide:grid-cols-2 lg:grid-cols-[6fr_5fr] wide:grid-rows-[auto_minmax(0,1fr)] short:pb-1"
    >
      <div className="grid min-h-11 grid-cols-1 md:pb-3 wide:col-span-2 short:pb-0">
        {banner}
        <div className="flex items-center">
          <Link
            href={back?.href ?? "/"}
            aria-label={back?.label ?? t("common.home")}
            className="grid h-11 w-8 shrink-0 place-items-center rounded-md hover:bg-wash md:hidden short:grid"
          >
            <ChevronLeft size={24} />
          </Link>
          <div className="min-w-0 grow wrap-anywhere">
            <h1 className="text-base leading-5 md:text-2xl md:leading-8 short:text-base short:leading-5">
              {title}
            </h1>
            <p className="text-xs leading-4 text-faded md:text-sm">
              <strong className="font-semibold text-ink">{standing}</strong>
              {subtitle && <span> · {subtitle}</span>}
            </p>
          </div>
          {tools}
          <Tool label={t("board.help")} icon={CircleHelp} onClick={() => setDialog("help")} />
          {givingUp && <Tool label={t("common.giveUp")} icon={Flag} onClick={() => setDialog("give up")} />}
        </div>
      </div>
      {/* Out of the flow, or every key would lay the board out twice while the grid finds its height. */}
      <div className="relative">
        <div
          ref={pad}
          role="region"
          aria-label={t("board.label")}
          tabIndex={0}
          data-board-room
          className="absolute inset-0 flex flex-col overflow-x-clip overflow-y-auto [container-type:size] *:shrink-0"
        >
          {board}
        </div>
      </div>
      <div className="flex min-h-0 flex-col gap-1 overflow-y-auto *:shrink-0 md:gap-4 md:p-1 md:roomy:pt-[7dvh]">
        {children}
      </div>
      <Dialog open={dialog === "help"} onClose={close} title={t("rules.howToPlay")}>
        <Suspense>
          <Help topic={help} language={language} />
        </Suspense>
      </Dialog>
      {givingUp && (
        <ConfirmDialog
          open={dialog === "give up"}
          onClose={close}
          title={t("board.askGiveUp")}
          description={givingUp.cost}
          action={t("common.giveUp")}
          onConfirm={givingUp.onConfirm}
        />
      )}
    </div>
  );
}
