"use client";

import { setApart } from "@jotto/engine/rules";
import { lazy, Suspense, useEffect, useState } from "react";
import { Button } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { plural } from "@/ui/plural";
import { NameField } from "../account/name-field";
import { keepClassLink } from "@/client/class-link";
import { codeOf } from "@/client/failures";
import { useFromPage } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useLive } from "@/client/use-live";
import { useStart } from "@/client/use-start";
import { RulesInBrief } from "../board/rules-in-brief";
import type { Picture } from "../play/pictures";
import { AskForPictures, PlayingAs } from "../play/pupil-bar";
import { CodeForm } from "../race/join";
import { describeWords } from "../words/word-list";
import { ListFinished } from "./list-finished";

type Class = Outputs["class"]["get"];
type Who = { name: string } | { pupilId: string };
type Arrival = Who & { pictures?: Picture[] };

const loadPictures = () => import("../play/pictures");
const PicturesDialog = lazy(loadPictures);

/** The stream tells a device nothing until a pupil is at it. */
const LOOK_EVERY_MS = 10_000;

export const NoClass = () => (
  <Page
    narrow
    title="Ask your teacher"
    lead="This class may have a new code. Or it has been closed, or has no list to play just now."
  >
    <CodeForm />
  </Page>
);

function WhoAreYou({
  roster,
  arrival,
}: Pick<Class, "roster"> & { arrival: ReturnType<typeof useStart<Arrival>> }) {
  const [typing, setTyping] = useState(false);
  const [who, setWho] = useState<Who | null>(null);
  const { start, busy, failure, dismissFailure } = arrival;
  useEffect(() => void loadPictures().catch(() => undefined), []);
  const listed = roster.find(({ id, name }) =>
    who && "pupilId" in who ? id === who.pupilId : name === who?.name,
  );
  function close() {
    setWho(null);
    dismissFailure();
  }
  return (
    <Section title={roster.length > 0 ? "Tap your name" : undefined}>
      <ul className="grid grid-cols-2 gap-2 empty:hidden">
        {roster.map(({ id, name }) => (
          <li key={id} className="grid">
            <Button
              busy={busy}
              className="min-w-0 px-2! wrap-anywhere"
              onClick={() => setWho({ pupilId: id })}
            >
              {name}
            </Button>
          </li>
        ))}
      </ul>
      {roster.length > 0 && !typing ? (
        <Button look="quiet" onClick={() => setTyping(true)}>
          My name is not here
        </Button>
      ) : (
        <Form onSubmit={(field) => setWho({ name: field("name").trim() })}>
          <NameField
            maxLength={60}
            hint="Type the same name each time, so that your teacher knows it is you."
          />
          <Button type="submit" look="primary" busy={busy}>
            Start guessing
          </Button>
        </Form>
      )}
      <Suspense>
        {who && (
          <PicturesDialog
            name={"name" in who ? who.name : (listed?.name ?? "")}
            asking={listed ? (listed.hasPictures ? "give" : "choose") : "either"}
            onDone={(pictures) => start({ ...who, pictures })}
            onClose={close}
            {...{ busy, failure }}
          />
        )}
      </Suspense>
    </Section>
  );
}

export function JoinClass({ initial }: { initial: Class }) {
  const { id, shareId } = initial;
  useEffect(() => {
    if (shareId !== id) keepClassLink(id, shareId);
  }, [id, shareId]);
  const api = useTRPCClient();
  const options = useTRPC().class.get.queryOptions(
    { shareId },
    { refetchInterval: ({ state }) => (state.data?.pupil ? false : LOOK_EVERY_MS) },
  );
  const { data: current, error } = useFromPage(options, initial);
  const word = useStart("play", (who: Arrival) =>
    api.class.start.mutate({ shareId, ...who, handOver: true }),
  );
  const race = useStart("race", (who: Arrival) => api.class.joinRace.mutate({ shareId, ...who }));
  const busy = word.busy || race.busy;
  // The page stays as it is while it is being left, so that a second tap lands on nothing new.
  const [shown, setShown] = useState(current);
  if (!busy && shown !== current) setShown(current);
  const { className, name, pupil, roster, raceId } = shown;
  useLive([options.queryKey], { enabled: pupil !== null });

  if (codeOf(error) === "NOT_FOUND") return <NoClass />;
  return (
    <Page
      narrow
      title={className}
      lead={`Find the secret words of “${setApart(name)}”: ${describeWords(shown)}.`}
    >
      {pupil && <PlayingAs classId={id} name={pupil.name} />}
      <Notice role="status">{raceId && "Your class is having a race."}</Notice>
      <Notice>{pupil && (word.failure ?? race.failure)}</Notice>
      <AskForPictures {...shown} />
      {pupil ? (
        <Section>
          {raceId && (
            <Button look="primary" busy={busy} onClick={() => race.start({ pupilId: pupil.id })}>
              Join the race
            </Button>
          )}
          {pupil.results && <ListFinished results={pupil.results} stars={pupil.stars} />}
          <Button
            look={raceId ? "plain" : "primary"}
            busy={busy}
            className="wrap-anywhere"
            onClick={() => word.start({ pupilId: pupil.id })}
          >
            {pupil.results ? "Practise" : "Play"} as {setApart(pupil.name)}
          </Button>
          {!pupil.results && (
            <p className="text-center text-faded">
              You have played {pupil.done} of {plural(shown.wordCount, "word")}
              {pupil.stars > 0 && `, and won ${plural(pupil.stars, "star")}`}.
            </p>
          )}
        </Section>
      ) : (
        <WhoAreYou roster={roster} arrival={raceId ? race : word} />
      )}
      <Section title="How to play">
        {shown.bank && <p>You see the list. Guess by typing one of its words.</p>}
        <RulesInBrief language={shown.language} />
        <p>Use the scores to find a word in few guesses, and you win up to three stars.</p>
      </Section>
    </Page>
  );
}
