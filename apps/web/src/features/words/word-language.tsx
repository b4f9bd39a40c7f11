import { useMutation } from "@tanstack/react-query";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { writeStored, storedKeys, WORD_CHOICES } from "@/client/storage";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { useWordLanguage } from "../shell/viewer";
import { LanguageChoice } from "./languages";

export function WordLanguageSetting() {
  const t = useTranslator();
  const current = useWordLanguage();
  const { mutate, isPending, variables, error } = useMutation(
    useTRPC().account.setWordLanguage.mutationOptions({
      scope: { id: "word language" },
      // A game that was last set up in another language would otherwise stay in it.
      onSuccess: () => storedKeys(WORD_CHOICES).forEach((key) => writeStored(key, null)),
    }),
  );
  return (
    <div className="grid grid-cols-1 gap-1">
      <LanguageChoice
        label={t("words.playWithWordsIn")}
        value={isPending ? variables.language : current}
        onChange={(language) => mutate({ language })}
      />
      <p className="text-sm text-faded">{t("words.forYourGamesButNotRanked")}</p>
      <Notice>{messageOf(t, error)}</Notice>
    </div>
  );
}
