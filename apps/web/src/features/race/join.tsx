"use client";

import { Button, ButtonLink } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { NameField } from "../account/name-field";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { useAccountName } from "../shell/viewer";
import { CodeForm } from "./code-form";
import { describeRace } from "./race";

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
  const room = usePreloadedQuery(useTRPC().race.find.queryOptions({ code }), initial).data.race;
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
