import { useMutation, useQuery } from "@tanstack/react-query";
import { Button, DownloadLink } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { LinkBox } from "@/ui/link-box";
import { Notice } from "@/ui/notice";
import { Sheet } from "@/ui/page";
import { Table } from "@/ui/table";
import { messageOf } from "../api/failures";
import { useTRPC, type Outputs } from "../api/trpc";
import { useRefreshLists } from "../lists/use-refresh-lists";
import type { WordList } from "../lists/word-list";

const FIGURES = ["Games", "Solved", "Mean guesses"];

const figuresOf = ({
  games,
  solved,
  meanGuesses,
}: {
  games: number;
  solved: number;
  meanGuesses: number | null;
}) => [games, solved, meanGuesses?.toFixed(1) ?? "–"];

function ClassResults({ listId, players, hardestWords }: Outputs["class"]["results"] & { listId: string }) {
  const rows = players.map((row) => {
    const who = (
      <>
        {row.player} <span className="block text-xs text-faded">hardest: {row.hardestWords.join(", ")}</span>
      </>
    );
    return { cells: [who, ...figuresOf(row)] };
  });
  return (
    <Sheet title="Class results">
      <Table label="Players" headings={["Player", ...FIGURES]} rows={rows} />
      <Table
        label="Hardest words"
        headings={["Hardest words", ...FIGURES]}
        rows={hardestWords.map((row) => ({ cells: [row.word, ...figuresOf(row)] }))}
      />
      <div>
        <DownloadLink href={`/api/lists/results?listId=${listId}`}>Export results</DownloadLink>
      </div>
    </Sheet>
  );
}

export function ClassPanel({ list: { id: listId, shareId } }: { list: WordList }) {
  const trpc = useTRPC();
  const share = useMutation(trpc.class.share.mutationOptions({ onSuccess: useRefreshLists() }));
  const results = useQuery(
    trpc.class.results.queryOptions({ listId }, { refetchInterval: shareId ? 5000 : false }),
  ).data;
  return (
    <>
      <Sheet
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
      </Sheet>
      {results && results.players.length > 0 && <ClassResults listId={listId} {...results} />}
    </>
  );
}
