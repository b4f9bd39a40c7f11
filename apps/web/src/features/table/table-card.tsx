import { CardLink } from "@/ui/card";
import { useTranslator } from "@/ui/translator";
import { WordPicture } from "../board/tile-picture";

export function TableCard() {
  const t = useTranslator();
  return (
    <CardLink
      href="/table"
      picture={<WordPicture name="passAndPlay" className="text-[0.7em]" />}
      title={t("table.passAndPlay")}
      note={t("table.twoToSixOnOneDevice")}
      action={t("table.play")}
    />
  );
}
