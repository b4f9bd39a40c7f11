import { useRouter } from "next/navigation";
import { Button } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { useTranslator } from "@/ui/translator";

export function CodeForm({ code }: { code?: string }) {
  const t = useTranslator();
  const router = useRouter();
  return (
    <Form
      className="flex items-end gap-2"
      onSubmit={(field) =>
        router.push(`/join/${encodeURIComponent(field("code").replace(/[^\p{L}\p{N}]/gu, ""))}`)
      }
    >
      <Field
        label={t("race.haveACode")}
        name="code"
        required
        maxLength={12}
        defaultValue={code}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
      />
      <Button type="submit" look="primary">
        {t("race.join")}
      </Button>
    </Form>
  );
}
