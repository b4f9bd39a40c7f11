import { useMutation, useQuery } from "@tanstack/react-query";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { messageOf } from "../api/failures";
import { useTRPC } from "../api/trpc";
import { useLive } from "../api/use-live";
import type { WordList } from "../words/word-list";
import { ClassResults } from "./class-results";

export function ClassPanel({ list: { id: listId, shareId } }: { list: WordList }) {
  const trpc = useTRPC();
  const share = useMutation(trpc.class.share.mutationOptions());
  const options = trpc.class.results.queryOptions({ listId });
  const results = useQuery(options).data;
  useLive(options.queryKey);
  return (
    <>
      <Section
        title="Class link"
        lead="Anyone with the link can play this list, with no account. Their results appear here as they finish."
      >
        <Notice>{messageOf(share.error)}</Notice>
        {shareId ? (
          <>
            <LinkBox label="Send this link" path={`/class/${shareId}`} />
            <ConfirmButton
              look="quiet"
              title="Withdraw the link?"
              description="It will never work again. The results stay, and you can make a new link."
              action="Withdraw"
              onConfirm={() => share.mutate({ listId, shared: false })}
            >
              Withdraw link
            </ConfirmButton>
          </>
        ) : (
          <Button
            className="sm:self-start"
            busy={share.isPending}
            onClick={() => share.mutate({ listId, shared: true })}
          >
            Share with a class
          </Button>
        )}
      </Section>
      {results && results.players.length > 0 && <ClassResults of={{ listId }} {...results} />}
    </>
  );
}
