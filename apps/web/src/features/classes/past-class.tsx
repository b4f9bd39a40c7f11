"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useFromPage } from "../api/freshness";
import { useTRPC, type Outputs } from "../api/trpc";
import { useLive } from "../api/use-live";
import { ClassResults } from "./class-results";

export function PastClass({ classId, initial }: { classId: string; initial: Outputs["class"]["results"] }) {
  const [trpc, router] = [useTRPC(), useRouter()];
  const options = trpc.class.results.queryOptions({ classId });
  const results = useFromPage(options, initial).data;
  useLive(options.queryKey);
  const forget = useMutation(
    trpc.class.forget.mutationOptions({ onSuccess: () => router.replace("/lists") }),
  );
  return (
    <Page title={results.name} lead="This list is deleted. Its class’s results are kept here.">
      <ClassResults of={{ classId }} {...results} />
      <Notice>{messageOf(forget.error)}</Notice>
      <ConfirmButton
        className="justify-self-start"
        title="Delete these results?"
        description="You cannot get them back. Pupils keep their own games."
        action="Delete"
        onConfirm={() => forget.mutate({ classId })}
      >
        Delete results
      </ConfirmButton>
    </Page>
  );
}
