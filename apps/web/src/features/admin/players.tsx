import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { CopyButton } from "@/ui/copy-button";
import { Dialog } from "@/ui/dialog";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { LocalTime } from "@/ui/local-time";
import { Notice } from "@/ui/notice";
import { RowButton, Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { RenameForm } from "../account/rename-form";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient, type Inputs, type Outputs } from "@/client/trpc";
import { OpenLinks } from "./links";

function Actions({ playerId, player }: { playerId: string; player: Outputs["admin"]["player"] }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const api = useTRPCClient();
  const changing = useMutation(trpc.admin.change.mutationOptions());
  const change = (change: Inputs["admin"]["change"]["change"]) => () => changing.mutate({ playerId, change });
  const { name, hidden, banned, isAdmin } = player;
  const busy = changing.isPending;
  const code = changing.data?.recoveryCode;
  return (
    <>
      <p role="status">
        Joined <LocalTime iso={player.joinedAt} />. Games: {player.games.toLocaleString("en")}.
        {isAdmin && " An admin."}
        {banned ? " Banned." : hidden && " Hidden from the boards."}
      </p>
      <RenameForm
        name={name}
        rename={(name) => api.admin.rename.mutate({ playerId, name })}
        confirmation="Renamed. They sign in with the new name, so tell them."
      />
      {banned ? (
        <Button busy={busy} onClick={change("unban")}>
          Lift the ban
        </Button>
      ) : (
        <Button busy={busy} onClick={change(hidden ? "show" : "hide")}>
          {hidden ? "Show on the boards" : "Hide from the boards"}
        </Button>
      )}
      {!banned && !isAdmin && (
        <div className="grid gap-4">
          <ConfirmButton
            busy={busy}
            title="Make a recovery code?"
            description={`Whoever has it can take over ${name}’s account. The old code stops working.`}
            action="Make it"
            onConfirm={change("recovery-code")}
          >
            Recovery code
          </ConfirmButton>
          <ConfirmButton
            busy={busy}
            title={`Ban ${name}?`}
            description="They are signed out, hidden from the boards, and cannot sign in. Their duels leave the open list. Their games and links stay."
            action="Ban"
            onConfirm={change("ban")}
          >
            Ban
          </ConfirmButton>
        </div>
      )}
      <Notice>{messageOf(t, changing.error)}</Notice>
      {code && (
        <>
          <output
            aria-label="New recovery code"
            className="rounded-md bg-wash py-3 text-center font-mono font-semibold select-all"
          >
            {code}
          </output>
          <p className="text-sm text-faded">
            It is shown only once. They use it under “Forgot your password?”.
          </p>
          <CopyButton text={code} label="Copy code" />
        </>
      )}
      <OpenLinks links={player.links} none="They have no open links." />
    </>
  );
}

function Player({ playerId, onClose }: { playerId: string; onClose: () => void }) {
  const t = useTranslator();
  const { data, error } = useQuery(useTRPC().admin.player.queryOptions({ playerId }));
  return (
    <Dialog open title={data?.name ?? "Player"} onClose={onClose}>
      <Notice>{messageOf(t, error)}</Notice>
      {data && <Actions playerId={playerId} player={data} />}
    </Dialog>
  );
}

export function FindPlayer() {
  const t = useTranslator();
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState<string | null>(null);
  const { data, error } = useQuery(useTRPC().admin.find.queryOptions({ name }, { enabled: name !== "" }));
  return (
    <>
      <Form onSubmit={(field) => setName(field("part").trim())}>
        <div className="flex items-end gap-2">
          <Field label="All or part of a name" name="part" required autoComplete="off" />
          <Button type="submit" look="primary">
            Find
          </Button>
        </div>
      </Form>
      <Notice>{messageOf(t, error)}</Notice>
      {data?.length === 0 && <p role="status">No account has that in its name.</p>}
      {data && data.length > 0 && (
        <Rows>
          {data.map(({ id, name }) => (
            <RowButton key={id} title={name} onClick={() => setChosen(id)} />
          ))}
        </Rows>
      )}
      {chosen && <Player playerId={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}
