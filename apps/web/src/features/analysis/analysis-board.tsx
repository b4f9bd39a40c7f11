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
import { plural } from "@/ui/plural";
import { inCapitals } from "../board/tiles";
import { messageOf } from "@/client/failures";
import { useTRPC } from "@/client/trpc";
import { Board } from "../board/board";
import { HIDES_COMMON_WORDS } from "../board/rules-in-brief";
import { EditableScore } from "../board/score";
import { LanguageChoice } from "../words/languages";
import { Findings, Miscounts } from "./findings";
import { addressOf, positionIn, type Position, type Row } from "./position";
import { RowForm } from "./row-form";

function Proved({ letters }: { letters: Partial<Record<string, string>> }) {
  const marked = (mark: string) =>
    inCapitals(
      Object.keys(letters)
        .filter((letter) => letters[letter] === mark)
        .sort()
        .join(" "),
    ) || "none yet";
  return (
    <p>
      In: <strong className="text-in">{marked("in")}</strong>. Out:{" "}
      <span className="text-faded">{marked("out")}</span>.
    </p>
  );
}

export function AnalysisBoard() {
  const trpc = useTRPC();
  const position = positionIn(useSearchParams());
  const { rows, unread, gameId, ...variant } = position;
  const go = (changes: Partial<Position>) =>
    history.pushState(null, "", addressOf({ ...position, ...changes }));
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
      title="Analysis board"
      lead={
        secret
          ? "Try other guesses. They are scored against the word of your game."
          : "Enter guesses and their scores, from a game on paper or anywhere."
      }
    >
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 md:grid-rows-[auto_1fr] md:gap-x-8">
        <div className="grid grid-cols-1 gap-3">
          <Notice>
            {unread.length > 0 &&
              `The address has “${unread.join(", ")}”, which is left out. A row is a word and its score, as in fruit2.`}
          </Notice>
          {rows.length > 0 && (
            <Board
              label="Guesses"
              layout="folded"
              turns={rows.map((row) => ({ ...row, correct: row.word === word }))}
              marks={analysis?.letters}
              lookOf={(at) => ({ lit: at === suspects[0]?.row })}
              wrapScore={(score, at) => (
                <EditableScore label={`Change ${rows[at]?.word}`} onClick={() => setEditing(at)}>
                  {score}
                </EditableScore>
              )}
            />
          )}
          <RowForm
            {...{ position, secret }}
            suggested={suggested}
            action="Add"
            length={lengthBeside(null)}
            onRow={(row) => change(rows.length, row)}
          />
          {analysis && analysis.wordsLeft > 0 && !word && rows.length > 0 && (
            <Proved letters={analysis.letters} />
          )}
        </div>
        <div className="grid grid-cols-1 gap-4 md:row-span-2">
          <p role="status" className={analysis || error ? "sr-only" : "text-faded"}>
            {analysis ? `${plural(analysis.wordsLeft, "word")} left.` : !error && "Thinking…"}
          </p>
          <Notice>{messageOf(error)}</Notice>
          {mayBeWord && (
            <Button look="primary" onClick={() => markAsWord(rows.length - 1, last)}>
              {inCapitals(last.word)} was the word
            </Button>
          )}
          {word && <h2 className="text-xl">{inCapitals(word)} is the word.</h2>}
          {analysis &&
            !error &&
            (word ? (
              <Miscounts {...{ suspects, rows }} onMend={change} />
            ) : (
              <Findings analysis={analysis} onMend={change} onTry={tryWord} />
            ))}
          <div className="flex gap-2 empty:hidden">
            {secret && <ButtonLink href={`/review/${gameId}`}>Back to the review</ButtonLink>}
            {rows.length > 0 && <ButtonLink href="/analysis">Clear the board</ButtonLink>}
          </div>
        </div>
        <div className="grid grid-cols-1 gap-3">
          {!secret && <LanguageChoice value={position.language} onChange={(language) => go({ language })} />}
          {rows.length === 0 && (
            <Checkbox
              label="Scores also tell how many letters are in place"
              checked={position.feedback === "placed"}
              onChange={({ target }) => go({ feedback: target.checked ? "placed" : "jots" })}
            />
          )}
          <Checkbox
            label="The computer hid the word"
            hint={HIDES_COMMON_WORDS}
            checked={position.secretsOnly}
            onChange={({ target }) => go({ secretsOnly: target.checked })}
          />
        </div>
      </div>
      {editing !== null && (
        <Dialog open onClose={() => setEditing(null)} title="Change this row">
          <RowForm
            {...{ position, secret }}
            initial={rows[editing]}
            action="Save"
            length={lengthBeside(editing)}
            onRow={(row) => change(editing, row)}
          />
          {edited && !word && !secret && (
            <Button onClick={() => markAsWord(editing, edited)}>This is the word</Button>
          )}
          <Button onClick={() => change(editing)}>Remove it</Button>
        </Dialog>
      )}
    </Page>
  );
}
