export interface StarterText {
  /** It is part of the list's id, and so never changes. */
  readonly key: string;
  readonly name: string;
  readonly ages: readonly [from: number, to: number];
  /** By word. */
  readonly clues: Readonly<Record<string, string>>;
}
