"use client";

import { useRouter } from "next/navigation";
import { Button, ButtonLink } from "@/ui/button";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { NameField } from "../account/name-field";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useStart } from "@/client/use-start";
import { useAccountName } from "../shell/viewer";
import { describeRace } from "./race";

export function CodeForm({ code }: { code?: string }) {
  const router = useRouter();
  return (
    <Form
      className="flex items-end gap-2"
      onSubmit={(field) =>
        router.push(`/join/${encodeURIComponent(field("code").replace(/[^\p{L}\p{N}]/gu, ""))}`)
      }
    >
      <Field
        label="Have a code?"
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
        Join
      </Button>
    </Form>
  );
}

export function EnterCode({ code, failure }: { code?: string; failure?: string }) {
  return (
    <Page narrow title="Join in" lead="Type the code that your host or teacher shows. You need no account.">
      <Notice>{failure}</Notice>
      <CodeForm code={code} />
    </Page>
  );
}

export function JoinRace({ code, initial }: { code: string; initial: Outputs["race"]["find"] }) {
  const room = useFromPage(useTRPC().race.find.queryOptions({ code }), initial).data.race;
  const { start, busy, failure } = useStart("race", useTRPCClient().race.join.mutate);
  const accountName = useAccountName() ?? undefined;
  if (!room) return <EnterCode code={code} />;
  return (
    <Page narrow title="Join the race" lead={`Everybody hunts the same word. ${describeRace(room)}.`}>
      {room.yourName && !busy ? (
        <>
          <p>
            This device is in the race as <strong>{room.yourName}</strong>. If that is not you, go in and
            press “Leave”.
          </p>
          <ButtonLink look="primary" href={`/race/${room.id}`}>
            Go to the race
          </ButtonLink>
        </>
      ) : (
        <Form onSubmit={(field) => start({ code, name: field("name") })}>
          <NameField hint="Everybody in the room sees it." defaultValue={accountName} />
          <Button type="submit" look="primary" busy={busy}>
            Join
          </Button>
          <Notice>{failure}</Notice>
        </Form>
      )}
    </Page>
  );
}
