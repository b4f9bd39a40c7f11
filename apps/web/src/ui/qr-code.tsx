import { encode } from "uqr";
import { useTranslator } from "./translator";

/** Dark on white in both themes, since some cameras read no other kind. */
export function QrCode({ text, className }: { text: string; className?: string }) {
  const t = useTranslator();
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={t("link.qrCodeFor", { address: text })}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join("")} fill="black" />
    </svg>
  );
}
