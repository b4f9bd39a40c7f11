import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "@/ui/button";
import { ConfirmButton, ConfirmDialog } from "@/ui/confirm";
import { Field } from "@/ui/fields";
import { Form } from "@/ui/form";
import { LocalTime } from "@/ui/local-time";
import { Notice } from "@/ui/notice";
import { Rows } from "@/ui/row-link";
import { useTranslator } from "@/ui/translator";
import { messageOf } from "@/client/failures";
import { useTRPC, type Outputs } from "@/client/trpc";

const QUESTION = {
  title: "Withdraw this link?",
  description: "It stops working for everybody, for good. A race that is being played ends.",
  action: "Withdraw",
};

function useWithdrawal() {
  const t = useTranslator();
  const { mutate, data, error, isPending } = useMutation(useTRPC().admin.withdraw.mutationOptions());
  const outcome = (
    <>
      <Notice>{messageOf(t, error)}</Notice>
      <Notice role="status">{data && `You withdrew ${data.withdrawn}.`}</Notice>
    </>
  );
  return { withdraw: (link: string) => mutate({ link }), isPending, outcome };
}

export function OpenLinks({ links, none }: { links: Outputs["admin"]["player"]["links"]; none: string }) {
  const { withdraw, isPending, outcome } = useWithdrawal();
  return (
    <>
      {outcome}
      {links.length === 0 ? (
        <p className="text-faded">{none}</p>
      ) : (
        <Rows>
          {links.map(({ id, kind, name, host, madeAt }) => (
            <li key={id} className="flex items-center gap-3 py-2">
              <span className="grid min-w-0 grow">
                <span className="wrap-anywhere">
                  A {kind} by <bdi>{host}</bdi>
                  {name && `: ${name}`}
                </span>
                <span className="text-sm text-faded">
                  <LocalTime iso={madeAt} />
                </span>
              </span>
              <ConfirmButton small busy={isPending} {...QUESTION} onConfirm={() => withdraw(id)}>
                Withdraw
              </ConfirmButton>
            </li>
          ))}
        </Rows>
      )}
    </>
  );
}

export function WithdrawByAddress() {
  const { withdraw, isPending, outcome } = useWithdrawal();
  const [link, setLink] = useState<string | null>(null);
  return (
    <>
      <Form onSubmit={(field) => setLink(field("link"))}>
        <div className="flex items-end gap-2">
          <Field label="Link or code" name="link" required autoComplete="off" />
          <Button type="submit" className="shrink-0" busy={isPending}>
            Withdraw it
          </Button>
        </div>
        {outcome}
      </Form>
      <ConfirmDialog
        {...QUESTION}
        open={link !== null}
        onClose={() => setLink(null)}
        onConfirm={() => withdraw(link ?? "")}
      />
    </>
  );
}
