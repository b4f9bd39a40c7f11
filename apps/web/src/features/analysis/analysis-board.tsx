"use client";

import { lengthOf, replyTo } from "@jotto/engine/rules";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Checkbox } from "@/ui/fields";
import { Notice } from "@/ui/notice";
import { Page } from "@/ui/page";
import { useTranslator } from "@/ui/translator";
import { inCapitals } from "../board/tiles";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { Board } from "../board/board";
import { EXAMPLES } from "../board/examples";
import { EditableScore } from "../board/score";
import { LanguageChoice } from "../words/languages";
import { Findings, Miscounts } from "./findings";
import { addressOf, positionIn, type Position, type Row } from "./position";
import { RowForm } from "./row-form";

function Proved({ letters }: { letters: Partial<Record<string, string>> }) {
  const t = useTranslator();
  const marked = (mark: string) =>
    inCapitals(
      Object.keys(letters)
        .filter((letter) => letters[letter] === mark)
        .sort()
        .join(" "),
    ) || t("analysis.noneYet");
  return (
    <p>
      {t.rich("analysis.inAndOut", {
        lettersIn: marked("in"),
        lettersOut: marked("out"),
        in: (text) => <strong className="text-in">{text}</strong>,
        out: (text) => <span className="text-faded">{text}</span>,
      })}
    </p>
  );
}

export function AnalysisBoard() {
  const t = useTranslator();
  const trpc = useTRPC();
  const position = positionIn(useSearchParams());
  const { rows, unread, gameId, ...variant } = position;
  const go = (changes: Partial<Position>) =>
    history.pushState(null, "", addressOf({ ...position, ...changes }));
  const emptyBoard = addressOf(positionIn(new URLSearchParams({ language: position.language })));
  const { data: analysis, error } = useQuery(
    trpc.analysis.get.queryOptions({ ...variant, turns: [...rows] }),
  );
  const secret = useQuery(trpc.game.get.queryOptions({ gameId: gameId ?? "" }, { enabled: Boolean(gameId) }))
    .data?.secret;
  const [editing, setEditing] = useState<number | null>(null);
  const [suggested, setSuggested] = useState<string>();

  const lengthBeside = (row: number | null) =>
    position.length ?? rows.filter((_, at) => at !== row).map(({ word }) => lengthOf(word))[0];
  function change(at: number, ...row: Row[]) {
    setEditing(null);
    setSuggested(undefined);
    go({ rows: rows.toSpliced(at, 1, ...row) });
  }
  function tryWord(word: string) {
    if (secret) change(rows.length, { word, ...replyTo(word, secret, position) });
    else setSuggested(word);
  }
  const word = rows.find(({ word, correct }) => correct === true || word === secret)?.word;
  const suspects = word && word === secret ? [] : (analysis?.suspects ?? []);
  const last = rows.at(-1);
  const mayBeWord = !word && !secret && last && last.jots === lengthOf(last.word);
  const edited = editing === null ? undefined : rows[editing];
  const markAsWord = (at: number, row: Row) =>
    change(at, { word: row.word, jots: lengthOf(row.word), correct: true });

  return (
    <Page
      title={t("analysis.title")}
      lead={secret ? t("analysis.tryOtherGuesses") : t("analysis.enterGuessesAndScores")}
    >
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 md:grid-rows-[auto_1fr] md:gap-x-8">
        <div className="grid grid-cols-1 gap-3">
          <Notice>
            {unread.length > 0 &&
              t("analysis.addressHasUnread", {
                unread: unread.join(", "),
                example: `${EXAMPLES[position.language].guesses[0]}2`,
              })}
          </Notice>
          {rows.length > 0 && (
            <Board
              label={t("analysis.guesses")}
              layout="folded"
              turns={rows.map((row) => ({ ...row, correct: row.word === word }))}
              marks={analysis?.letters}
              lookOf={(at) => ({ lit: at === suspects[0]?.row })}
              wrapScore={(score, at) => (
                <EditableScore
                  label={t("analysis.changeWord", { word: rows[at]?.word ?? "" })}
                  onClick={() => setEditing(at)}
                >
                  {score}
                </EditableScore>
              )}
            />
          )}
          <RowForm
            {...{ position, secret }}
            suggested={suggested}
            action={t("analysis.add")}
            length={lengthBeside(null)}
            onRow={(row) => change(rows.length, row)}
          />
          {analysis && analysis.wordsLeft > 0 && !word && rows.length > 0 && (
            <Proved letters={analysis.letters} />
          )}
        </div>
        <div className="grid grid-cols-1 gap-4 md:row-span-2">
          <p role="status" className={analysis || error ? "sr-only" : "text-faded"}>
            {analysis
              ? `${t("analysis.wordsLeft", { count: analysis.wordsLeft })}.`
              : !error && t("analysis.thinking")}
          </p>
          <Notice>{messageOf(t, error)}</Notice>
          {mayBeWord && (
            <Button look="primary" onClick={() => markAsWord(rows.length - 1, last)}>
              {t("analysis.wasTheWord", { word: inCapitals(last.word) })}
            </Button>
          )}
          {word && <h2 className="text-xl">{t("analysis.isTheWord", { word: inCapitals(word) })}</h2>}
          {analysis &&
            !error &&
            (word ? (
              <Miscounts {...{ suspects, rows }} onCorrect={change} />
            ) : (
              <Findings analysis={analysis} onCorrect={change} onTry={tryWord} />
            ))}
          <div className="flex gap-2 empty:hidden">
            {secret && <ButtonLink href={`/review/${gameId}`}>{t("analysis.backToReview")}</ButtonLink>}
            {rows.length > 0 && <ButtonLink href={emptyBoard}>{t("analysis.clearTheBoard")}</ButtonLink>}
          </div>
        </div>
        <div className="grid grid-cols-1 gap-3">
          {!secret && <LanguageChoice value={position.language} onChange={(language) => go({ language })} />}
          {rows.length === 0 && (
            <Checkbox
              label={t("analysis.scoresTellPlaces")}
              checked={position.feedback === "placed"}
              onChange={({ target }) => go({ feedback: target.checked ? "placed" : "jots" })}
            />
          )}
          <Checkbox
            label={t("analysis.computerHidTheWord")}
            hint={t("rules.hidesCommonWords")}
            checked={position.secretsOnly}
            onChange={({ target }) => go({ secretsOnly: target.checked })}
          />
        </div>
      </div>
      {editing !== null && (
        <Dialog open onClose={() => setEditing(null)} title={t("analysis.changeThisRow")}>
          <RowForm
            {...{ position, secret }}
            initial={rows[editing]}
            action={t("analysis.save")}
            length={lengthBeside(editing)}
            onRow={(row) => change(editing, row)}
          />
          {edited && !word && !secret && (
            <Button onClick={() => markAsWord(editing, edited)}>{t("analysis.thisIsTheWord")}</Button>
          )}
          <Button onClick={() => change(editing)}>{t("analysis.removeIt")}</Button>
        </Dialog>
      )}
    </Page>
  );
}
