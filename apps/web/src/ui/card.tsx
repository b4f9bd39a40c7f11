// A choice, as a small picture and a few words.
import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "./link";

interface Card {
  picture: ReactNode;
  title: ReactNode;
  note?: ReactNode;
  /** What a press does, said at the card's end. */
  action?: string;
  /** It is waiting for the player. */
  urgent?: boolean;
  /** The picture is above the words, and not beside them. */
  upright?: boolean;
}

const cardClasses = ({ upright }: Card) =>
  clsx(
    "sheet flex w-full min-w-0 items-center transition hover:border-action active:translate-y-px",
    upright
      ? "flex-col gap-2 px-2 py-3 text-center sm:gap-3 sm:py-6"
      : "min-h-14 gap-3 px-3 py-1.5 text-left sm:py-3",
  );

function CardFace({ picture, title, note, action, urgent, upright }: Card) {
  return (
    <>
      <span className={clsx("grid shrink-0 place-items-center", upright && "min-h-14 sm:text-xl")}>
        {picture}
      </span>
      <span className={clsx("grid min-w-0 wrap-anywhere", !upright && "grow")}>
        <span className="font-serif text-lg leading-5.5 font-semibold">{title}</span>{" "}
        <span className="text-[13px] leading-4 text-faded sm:text-sm sm:leading-5">{note}</span>
      </span>{" "}
      {action && (
        <span
          className={clsx(
            "shrink-0 rounded-full px-2.5 py-1 text-sm font-semibold",
            urgent ? "bg-action text-sheet" : "text-action",
            upright && "mt-auto",
          )}
        >
          {action}
        </span>
      )}
    </>
  );
}

export function CardLink({ href, ...card }: Card & { href: string }) {
  return (
    <Link href={href} className={cardClasses(card)}>
      <CardFace {...card} />
    </Link>
  );
}

export function CardButton({ onClick, ...card }: Card & { onClick: () => void }) {
  return (
    <button type="button" onClick={onClick} className={cardClasses(card)}>
      <CardFace {...card} />
    </button>
  );
}
