const KEYS = [
  ["Space", "Pencil on or off. With it on, a letter marks out, then in."],
  ["1", "The letter just marked is in only once."],
  ["2", "The letter just marked is in twice."],
  ["=", "Mark the rest of a row."],
  ["[", "Suppose, or discard what you supposed."],
  ["]", "Keep what you supposed."],
  ["Ctrl Z", "Undo a mark."],
  ["Ctrl Y", "Redo a mark."],
  [",", "Shuffle the rack."],
  [".", "Put the rack’s letters in your guess."],
  ["Tab", "Go to the rack. Enter on two letters swaps them."],
  ["!", "Open or close the coach, in a casual game or a puzzle."],
  ["?", "Show this help."],
];

export function PadKeyList() {
  return (
    <dl aria-label="Keys" className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
      {KEYS.map(([key, does]) => (
        <div key={key} className="contents">
          <dt className="text-right">
            <kbd className="rounded-sm border border-edge px-1.5 font-sans font-semibold whitespace-nowrap">
              {key}
            </kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
