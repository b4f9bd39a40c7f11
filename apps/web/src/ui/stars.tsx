import clsx from "clsx";
import { Star } from "lucide-react";
import { useTranslator } from "./translator";

/** They are as large as the text around them. Those that were not earned are outlines. */
export function Stars({ count, className }: { count: number; className?: string }) {
  const t = useTranslator();
  return (
    <span
      role="img"
      aria-label={t("count.stars", { count })}
      className={clsx("inline-flex align-[-0.12em]", className)}
    >
      {[1, 2, 3].map((star) => (
        <Star key={star} size="1em" className={star <= count ? "fill-score text-score" : "text-edge"} />
      ))}
    </span>
  );
}
