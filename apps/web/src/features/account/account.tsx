"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Page, Sheet } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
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

export function Account({ name, offBoards }: { name: string; offBoards: boolean }) {
  const leave = useMutation({ mutationFn: signOut, onSuccess: () => enterAfresh("/") });
  return (
    <Page narrow title="Your account" lead={`Signed in as ${name}.`}>
      <Notice>{messageOf(leave.error)}</Notice>
      <Button busy={leave.isPending} onClick={() => leave.mutate()}>
        Sign out
      </Button>
      <Privacy initial={offBoards} />
    </Page>
  );
}
