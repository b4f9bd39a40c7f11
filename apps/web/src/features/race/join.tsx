"use client";

import { useRouter } from "next/navigation";
import { Button, ButtonLink } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { NameField } from "../account/name-field";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { useAccountName } from "../shell/viewer";
import { describeRace } from "./race";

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

export function EnterCode({ code, failure }: { code?: string; failure?: string }) {
  const t = useTranslator();
  return (
    <Page narrow title={t("race.joinIn")} lead={t("race.typeTheCode")}>
      <Notice>{failure}</Notice>
      <CodeForm code={code} />
    </Page>
  );
}

export function JoinRace({ code, initial }: { code: string; initial: Outputs["race"]["find"] }) {
  const t = useTranslator();
  const room = useFromPage(useTRPC().race.find.queryOptions({ code }), initial).data.race;
  const { start, busy, failure } = useStart("race", useTRPCClient().race.join.mutate);
  const accountName = useAccountName() ?? undefined;
  if (!room) return <EnterCode code={code} />;
  return (
    <Page
      narrow
      title={t("race.joinTheRace")}
      lead={`${t("race.everybodyHuntsTheSameWord")} ${describeRace(t, room)}.`}
    >
      {room.yourName && !busy ? (
        <>
          <p>
            {t.rich("race.thisDeviceIsInAs", {
              name: room.yourName,
              b: (text) => <strong>{text}</strong>,
            })}
          </p>
          <ButtonLink look="primary" href={`/race/${room.id}`}>
            {t("race.goToTheRace")}
          </ButtonLink>
        </>
      ) : (
        <Form onSubmit={(field) => start({ code, name: field("name") })}>
          <NameField hint={t("race.everybodySeesYourName")} defaultValue={accountName} />
          <Button type="submit" look="primary" busy={busy}>
            {t("race.join")}
          </Button>
          <Notice>{failure}</Notice>
        </Form>
      )}
    </Page>
  );
}
