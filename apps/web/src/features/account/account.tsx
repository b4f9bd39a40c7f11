"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button, DownloadLink } from "@/ui/button";
import { Checkbox } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Page, Sheet } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC, type Outputs } from "../api/trpc";
import { ChangePassword, DeleteAccount, Rename } from "./forms";
import { enterAfresh, signOut } from "./session";

function Privacy({ initial }: { initial: boolean }) {
  const [offBoards, setOffBoards] = useState(initial);
  const save = useMutation(
    useTRPC().account.setOffBoards.mutationOptions({
      scope: { id: "privacy" },
      onError: (_, sent) => setOffBoards(!sent.offBoards),
    }),
  );
  return (
    <Sheet title="Privacy">
      <Checkbox
        label="Keep me off all boards"
        hint="Hides your name from the leaderboard and the daily table, and closes your public profile."
        checked={offBoards}
        onChange={({ target }) => {
          setOffBoards(target.checked);
          save.mutate({ offBoards: target.checked });
        }}
      />
      <Notice>{messageOf(save.error)}</Notice>
    </Sheet>
  );
}

export function Account({ name, offBoards, hasPassword }: Outputs["account"]["settings"] & { name: string }) {
  const leave = useMutation({ mutationFn: signOut, onSuccess: () => enterAfresh("/") });
  const leaveAll = useMutation(
    useTRPC().account.signOutEverywhere.mutationOptions({ onSuccess: () => leave.mutate() }),
  );
  return (
    <Page narrow title="Your account" lead={`Signed in as ${name}.`}>
      <Notice>{messageOf(leave.error ?? leaveAll.error)}</Notice>
      <div className="flex gap-2 *:grow">
        <Button busy={leave.isPending} onClick={() => leave.mutate()}>
          Sign out
        </Button>
        <Button busy={leaveAll.isPending} onClick={() => leaveAll.mutate()}>
          Sign out everywhere
        </Button>
      </div>
      <Sheet title="Signing in">
        <Rename name={name} />
        <ChangePassword {...{ name, hasPassword }} />
      </Sheet>
      <Privacy initial={offBoards} />
      <Sheet title="Your data">
        <DownloadLink href="/api/account/export">Download my data</DownloadLink>
        <DeleteAccount hasPassword={hasPassword} />
      </Sheet>
    </Page>
  );
}
