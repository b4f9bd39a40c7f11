import clsx from "clsx";
import type { ComponentProps } from "react";
import { Link } from "./link";

const LOOKS = {
  primary: "border-action bg-action text-sheet hover:brightness-110",
  plain: "border-edge bg-sheet hover:bg-wash",
  card: "sheet hover:border-action",
  quiet: "border-transparent text-faded hover:bg-wash hover:text-ink",
};

interface Look {
  look?: keyof typeof LOOKS;
  small?: boolean;
}

export const buttonClasses = ({ look = "plain", small }: Look, extra?: string) =>
  clsx(
    "inline-flex items-center justify-center gap-1.5 rounded-lg border text-center font-semibold transition",
    "active:translate-y-px aria-disabled:cursor-default aria-disabled:saturate-50",
    small ? "min-h-9 px-2.5 text-sm" : "min-h-11 px-4",
    LOOKS[look],
    extra,
  );

/** A busy button ignores presses but, unlike a disabled one, keeps the keyboard's focus. */
export function Button({
  look,
  small,
  busy,
  className,
  onClick,
  ...props
}: ComponentProps<"button"> & Look & { busy?: boolean }) {
  return (
    <button
      type="button"
      aria-disabled={busy}
      className={buttonClasses({ look, small }, className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function ButtonLink({ look, small, className, ...props }: ComponentProps<typeof Link> & Look) {
  return <Link className={buttonClasses({ look, small }, className)} {...props} />;
}
