"use client";

import { LocalTime } from "@/ui/local-time";
import { Page, Section } from "@/ui/page";
import { Rows } from "@/ui/row-link";
import { Table } from "@/ui/table";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, type Outputs } from "@/client/trpc";
import { OpenLinks, WithdrawByAddress } from "./links";
import { FindPlayer } from "./players";

type Overview = Outputs["admin"]["overview"];

const ACTIONS: Record<string, string> = {
  hide: "hid",
  show: "stopped hiding",
  ban: "banned",
  unban: "lifted the ban on",
  admin: "gave the admin page to",
  unadmin: "took the admin page from",
  "recovery-code": "made a recovery code for",
  rename: "renamed",
  withdraw: "withdrew",
};

function Backup({ on, at }: Overview["backup"]) {
  if (!on) return <p>Daily backups are off. Name a folder in the setting JOTTO_BACKUPS to turn them on.</p>;
  if (!at) return <p>There is no daily backup yet. If that lasts, the server’s log says why.</p>;
  return (
    <p>
      The last daily backup was made on <LocalTime iso={at} />.
    </p>
  );
}

export function Admin({ initial }: { initial: Overview }) {
  const { newAccounts, newGuests, games, backup, invitations, actions } = usePreloadedQuery(
    useTRPC().admin.overview.queryOptions(),
    initial,
  ).data;
  const counts = [
    ["New players with an account", newAccounts],
    ["New guests", newGuests],
    ["Games started", games.reduce((sum, { count }) => sum + count, 0)],
    ...games.map(({ kind, count }) => [
      <span key={kind} className="pl-4 text-faded">
        {kind}
      </span>,
      count,
    ]),
  ];
  return (
    <div lang="en">
      <Page narrow title="Admin">
        <Section title="Find a player">
          <FindPlayer />
        </Section>
        <Section title="Today" lead="Since midnight UTC.">
          <Table
            label="Today’s counts"
            headings={["What", "Count"]}
            rows={counts.map((cells) => ({ cells }))}
          />
          <Backup {...backup} />
        </Section>
        <Section title="Open invitations" lead="Duels that anyone can join.">
          <OpenLinks links={invitations} none="Nobody is waiting." />
        </Section>
        <Section
          title="Withdraw a link"
          lead="To a challenge, a class, a race, a duel that has not begun, or a shared review."
        >
          <WithdrawByAddress />
        </Section>
        <Section title="What admins did" lead="The latest 50 actions.">
          <Rows>
            {actions.map(({ id, at, by, action, subject }) => (
              <li key={id} className="grid py-2">
                <span className="wrap-anywhere">
                  <bdi>{by ?? "The jotto command"}</bdi> {ACTIONS[action]} <bdi>{subject}</bdi>.
                </span>
                <span className="text-sm text-faded">
                  <LocalTime iso={at} />
                </span>
              </li>
            ))}
          </Rows>
        </Section>
      </Page>
    </div>
  );
}
