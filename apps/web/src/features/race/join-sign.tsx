import clsx from "clsx";
import { useOrigin } from "@/ui/link-box";
import { QrCode } from "@/ui/qr-code";
import { useTranslator } from "@/ui/translator";

/** How to get in: an address, a code and a QR code. It grows with the text around it. */
export function JoinSign({ code, className }: { code: string; className?: string }) {
  const t = useTranslator();
  const { origin, warning } = useOrigin();
  return (
    <section
      aria-label={t("race.howToJoin")}
      className={clsx("grid content-start justify-items-center gap-[0.4em] text-center", className)}
    >
      <p className="wrap-anywhere">
        {t.rich("race.goToAddressAndType", {
          address: `${origin.replace(/^https?:\/\//, "")}/join`,
          b: (text) => <strong>{text}</strong>,
        })}
      </p>
      <p data-code className="font-serif text-[2.5em] leading-none font-semibold tracking-wider">
        {code}
      </p>
      <QrCode text={`${origin}/join/${code}`} className="size-[9em] rounded-md" />
      {warning && <p className="max-w-sm text-xs text-faded print:hidden">{warning}</p>}
    </section>
  );
}
