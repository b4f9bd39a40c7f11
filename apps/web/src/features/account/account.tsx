"use client";

import { useMutation } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { messageOf } from "../api/failures";
import { enterAfresh, signOut } from "./session";

export function Account({ name }: { name: string }) {
  const leave = useMutation({ mutationFn: signOut, onSuccess: () => enterAfresh("/") });
  return (
    <Page narrow title="Your account" lead={`Signed in as ${name}.`}>
      <Notice>{messageOf(leave.error)}</Notice>
      <Button busy={leave.isPending} onClick={() => leave.mutate()}>
        Sign out
      </Button>
    </Page>
  );
}
