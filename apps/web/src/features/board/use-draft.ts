import { lettersOf, normalise, type Spelling } from "@jotto/engine/rules";
import { useRef, useState } from "react";
import { messageOf } from "../api/failures";

export type Draft = ReturnType<typeof useDraft>;

/** The guess being typed. A refused guess comes back, so that it can be put right. */
export function useDraft(length: number, spelling: Spelling, send: (word: string) => Promise<unknown>) {
  const [text, setText] = useState("");
  const [sent, setSent] = useState<string | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  // A second Enter can come before the next render.
  const sending = useRef(false);

  const tidy = (typed: string) =>
    lettersOf(normalise(typed, spelling).replace(/[^\p{L}\p{M}]/gu, ""))
      .slice(0, length)
      .join("");

  function edit(change: (text: string) => string) {
    setText(change);
    setFailure(null);
  }

  async function submit() {
    if (sending.current || text === "") return;
    sending.current = true;
    setSent(text);
    edit(() => "");
    try {
      await send(text);
    } catch (error) {
      setText((typedSince) => typedSince || text);
      setFailure(messageOf(error as Error));
    }
    setSent(null);
    sending.current = false;
  }

  return {
    text,
    sent,
    failure,
    /** Text that an input method is still composing must be left as it is. */
    replace: (typed: string, composing = false) => edit(() => (composing ? typed : tidy(typed))),
    add: (letter: string) => edit((before) => tidy(before + letter)),
    rubOut: () => edit((before) => lettersOf(before).slice(0, -1).join("")),
    submit: () => void submit(),
  };
}
