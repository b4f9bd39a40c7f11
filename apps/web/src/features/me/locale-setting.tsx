import { findLocale } from "@jotto/messages";
import { useMutation } from "@tanstack/react-query";
import { Select } from "@/ui/fields";
import { LocaleOptions } from "@/ui/locale-options";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";

export function LocaleSetting() {
  const t = useTranslator();
  const { mutate, variables, error } = useMutation(
    useTRPC().account.setLocale.mutationOptions({
      scope: { id: "locale" },
      onSuccess: () => location.reload(),
    }),
  );
  return (
    <div className="grid grid-cols-1 gap-1">
      <Select
        label={t("settings.readJottoIn")}
        value={variables && !error ? variables.locale : t.locale}
        onChange={({ target }) => mutate({ locale: findLocale(target.value) ?? t.locale })}
      >
        <LocaleOptions />
      </Select>
      <Notice>{messageOf(t, error)}</Notice>
    </div>
  );
}
