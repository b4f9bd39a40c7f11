import { useTranslator } from "@/ui/translator";
import { useWordLanguage } from "../shell/viewer";
import type { GameSummary } from "./game";
import { KINDS } from "./kinds";

/** Whether the game has English words for a player who reads or plays in another language, and so must say so. */
export function useNeedsEnglishLabel({ kind }: GameSummary): boolean {
  const { locale } = useTranslator();
  const words = useWordLanguage();
  return Boolean(KINDS[kind].isAlwaysEnglish) && (locale !== "en" || words !== "en");
}
