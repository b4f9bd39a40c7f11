import type { Lesson } from "@jotto/engine";

interface Wording {
  /** In the form that `TilePicture` takes. */
  readonly picture: string[];
  /** Said over the worked example. */
  readonly idea: string;
  /** Said after a wrong tap. */
  readonly nudge: string;
}

export const LESSON_WORDING: Record<Lesson, Wording> = {
  nought: {
    picture: ["cat0"],
    idea: "A guess that scores 0 has none of the secret’s letters. They are all out, in every row.",
    nudge: "Look at the row that scored 0.",
  },
  "full-row": {
    picture: ["_AT2"],
    idea: "Look at one row. If its score needs every letter that is left, they are in. If its score is already used up, the rest are out.",
    nudge: "Look at the lit row. How many more letters does its score need?",
  },
  compare: {
    picture: ["cat1", "Hat2"],
    idea: "Find two rows that differ by just one letter. If one scores more, its new letter made the point.",
    nudge: "Which letter is only in the lit row that scores more?",
  },
  places: {
    picture: ["CAT3", "DOg2"],
    idea: "The secret has just five letters. If two rows share no letter and their scores add up to 5, every other letter is out.",
    nudge: "The lit rows hold all five letters. Which letters are in neither?",
  },
  repeat: {
    picture: ["bEE2"],
    idea: "Letters pair one to one. If a score needs both copies of a letter, the secret has that letter twice.",
    nudge: "Which letter does the lit row have twice?",
  },
  suppose: {
    picture: ["cat1", "?ot2"],
    idea: "Stuck? Pretend that a letter is in, and follow it from row to row. If a score breaks, that letter is out.",
    nudge: "Try a letter that is in more than one lit row. If it were in, what else would be out?",
  },
  anagram: {
    picture: ["act3", "CAT"],
    idea: "A score of 5 that does not win has the right letters in the wrong order. Try each letter at the start, and look for pairs like CH or ST.",
    nudge: "Try starting with another letter.",
  },
  split: {
    picture: ["cat0", "cOt1"],
    idea: "When a few words are left, pick a guess that gives each a different score. Then the score tells you the word.",
    nudge: "Look at the letters in which the words differ.",
  },
};
