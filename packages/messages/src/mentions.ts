// Which messages a piece of source code can say.

export interface Messages {
  [key: string]: string | unknown[] | Messages;
}

const isGroup = (value: Messages[string] | undefined): value is Messages =>
  typeof value === "object" && !Array.isArray(value);

/** Each message under its whole key, such as `shell.skipToContent`. */
export const flatten = (messages: Messages, path = ""): [key: string, message: string | unknown[]][] =>
  Object.entries(messages).flatMap(([key, value]) =>
    isGroup(value) ? flatten(value, `${path}${key}.`) : [[path + key, value]],
  );

/** A key is mentioned as a whole string, or with the rest of its group by a template: `` `level.${name}` ``. */
export function keysMentionedIn(source: string, keys: readonly string[]): string[] {
  const whole = new Set(source.match(/(?<=")\w+(\.[\w-]+)+(?=")/g));
  const groups = source.match(/(?<=`)\w+\.([\w-]+\.)*(?=\$\{)/g) ?? [];
  return keys.filter((key) => whole.has(key) || groups.some((group) => key.startsWith(group)));
}

/** Only the messages that have these keys. */
export function pick(messages: Messages, keys: ReadonlySet<string>, path = ""): Messages {
  const picked: Messages = {};
  for (const [key, value] of Object.entries(messages)) {
    const part = isGroup(value) ? pick(value, keys, `${path}${key}.`) : value;
    if (isGroup(part) ? Object.keys(part).length > 0 : keys.has(path + key)) picked[key] = part;
  }
  return picked;
}
