"use client";

import { setApart } from "@jotto/engine/rules";
import { lazy, Suspense, useEffect, useState } from "react";
import { Button } from "@/ui/button";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { NameField } from "../account/name-field";
import { storeClassLink } from "@/client/class-link";
import { codeOf } from "@/client/failures";
import { usePreloadedQuery } from "@/client/freshness";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { useLive } from "@/client/use-live";
import { useStart } from "@/client/use-start";
import { RulesInBrief } from "../board/rules-in-brief";
import type { Picture } from "../play/pictures";
import { AskForPictures, PlayingAs } from "../play/pupil-bar";
import { NoClass } from "./no-class";
import { describeWords } from "../words/word-list";
import { ListFinished } from "./list-finished";

type Class = Outputs["class"]["get"];
type Who = { name: string } | { pupilId: string };
type Arrival = Who & { pictures?: Picture[] };

const loadPictures = () => import("../play/pictures");
const PicturesDialog = lazy(loadPictures);

/** The stream tells a device nothing until a pupil is at it. */
const POLL_MS = 10_000;

function WhoAreYou({
  roster,
  arrival,
}: Pick<Class, "roster"> & { arrival: ReturnType<typeof useStart<Arrival>> }) {
  const t = useTranslator();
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
    <Section title={roster.length > 0 ? t("joinClass.tapYourName") : undefined}>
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
          {t("joinClass.myNameIsNotHere")}
        </Button>
      ) : (
        <Form onSubmit={(field) => setWho({ name: field("name").trim() })}>
          <NameField maxLength={60} hint={t("joinClass.typeTheSameName")} />
          <Button type="submit" look="primary" busy={busy}>
            {t("joinClass.startGuessing")}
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
  const t = useTranslator();
  const { id, shareId } = initial;
  useEffect(() => {
    if (shareId !== id) storeClassLink(id, shareId);
  }, [id, shareId]);
  const api = useTRPCClient();
  const options = useTRPC().class.get.queryOptions(
    { shareId },
    { refetchInterval: ({ state }) => (state.data?.pupil ? false : POLL_MS) },
  );
  const { data: current, error } = usePreloadedQuery(options, initial);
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
      lead={t("joinClass.findTheSecretWords", { list: setApart(name), words: describeWords(t, shown) })}
    >
      {pupil && <PlayingAs classId={id} name={pupil.name} />}
      <Notice role="status">{raceId && t("joinClass.havingARace")}</Notice>
      <Notice>{pupil && (word.failure ?? race.failure)}</Notice>
      <AskForPictures {...shown} />
      {pupil ? (
        <Section>
          {raceId && (
            <Button look="primary" busy={busy} onClick={() => race.start({ pupilId: pupil.id })}>
              {t("joinClass.joinTheRace")}
            </Button>
          )}
          {pupil.results && <ListFinished results={pupil.results} stars={pupil.stars} />}
          <Button
            look={raceId ? "plain" : "primary"}
            busy={busy}
            className="wrap-anywhere"
            onClick={() => word.start({ pupilId: pupil.id })}
          >
            {t(pupil.results ? "joinClass.practiseAs" : "joinClass.playAs", { name: setApart(pupil.name) })}
          </Button>
          {!pupil.results && (
            <p className="text-center text-faded">
              {t("joinClass.youHavePlayed", { done: pupil.done, count: shown.wordCount, stars: pupil.stars })}
            </p>
          )}
        </Section>
      ) : (
        <WhoAreYou roster={roster} arrival={raceId ? race : word} />
      )}
      <Section title={t("joinClass.howToPlay")}>
        {shown.bank && <p>{t("joinClass.youSeeTheList")}</p>}
        <RulesInBrief language={shown.language} />
        <p>{t("joinClass.winUpToThreeStars")}</p>
      </Section>
    </Page>
  );
}
