import { NotFound } from "@/features/shell/not-found";
import { pageTranslator } from "@/server/api/caller";

export default async function Missing() {
  const t = await pageTranslator();
  return <NotFound reason={t("notFound.duelIsFullOrOff")} />;
}
