import { LOCALE_CODES } from "@jotto/messages";
import { CATALOGUES } from "@jotto/messages/catalogues";
import { describe, expect, test } from "vitest";
import { refusal, useSite, Visitor } from "@/server/api/site.test-support";
import { REASONS } from "@/shared/reasons";

useSite();

const reasons = Object.values(REASONS).flat();

test("no reason stands under two codes", () => {
  expect(new Set(reasons).size).toBe(reasons.length);
});

test("a failure carries its reason and parameters, from a procedure and from a route", async () => {
  const player = new Visitor();
  expect(await player.guess(await player.start(), "cat").catch(({ data }) => data)).toMatchObject({
    code: "BAD_REQUEST",
    reason: "wrong-length",
    params: { word: "cat", length: 5 },
  });
  expect((await player.upload("knee")).error.data).toMatchObject({
    code: "UNAUTHORIZED",
    reason: "needs-account",
  });
});

/** The compiler sees to it that `describeRefusal` and `describeUnreadable` have a sentence for each of these. */
const WORDED_ELSEWHERE =
  `not-letters wrong-length repeated-letter not-a-word already-guessed reply-out-of-range
  placed-out-of-range wrong-mode not-your-turn stale-turn game-over unreadable-file`.split(/\s+/);

test.each(LOCALE_CODES)("in %s every reason has a message, and every message a reason", (locale) => {
  expect([...Object.keys(CATALOGUES[locale].problem), ...WORDED_ELSEWHERE].sort()).toEqual(
    reasons.toSorted(),
  );
});

const IMPOSSIBLE_GAME = {
  id: "a".repeat(22),
  choice: { mode: "player-guesses", difficulty: "easy" },
  secret: "qqqqq",
  turns: [],
  status: "resigned",
  startedAt: "2026-01-01T10:00:00Z",
  endedAt: "2026-01-01T10:05:00Z",
};

describe.each([
  {
    asked: "ja",
    short: "The word needs 5 letters; that one has 3.",
    long: "The word is not valid: must have at most 120 characters.",
    nested: "This game does not add up, so it was not added. “qqqqq” is not in the word list.",
    route: "Sign in to do that.",
    large: "That is too large: the limit is 64 kB.",
  },
  {
    asked: "es-MX,en;q=0.5",
    short: "La palabra debe tener 5 letras; esa tiene 3.",
    long: "Revisa la palabra: admite 120 caracteres como máximo.",
    nested: "Esta partida no cuadra, así que no se ha añadido. «qqqqq» no está en la lista de palabras.",
    route: "Para eso, entra en tu cuenta.",
    large: "Es demasiado grande: el límite es de 64 kB.",
  },
  {
    asked: "fr",
    short: "Le mot doit avoir 5 lettres ; celui-ci en a 3.",
    long: "Vérifie le mot : il ne doit pas dépasser 120 caractères.",
    nested:
      "Cette partie n’est pas cohérente, elle n’a donc pas été ajoutée. « qqqqq » n’est pas dans la liste de mots.",
    route: "Pour cela, connecte-toi.",
    large: "C’est trop gros : la limite est de 64 ko.",
  },
  {
    asked: "de",
    short: "Das Wort braucht 5 Buchstaben, dieses hat 3.",
    long: "Das Wort darf höchstens 120 Zeichen haben.",
    nested: "Dieses Spiel geht nicht auf und wurde nicht hinzugefügt. „qqqqq“ steht nicht in der Wortliste.",
    route: "Melde dich dafür an.",
    large: "Das ist zu groß: Die Grenze liegt bei 64 kB.",
  },
])("to a browser that asks for $asked", ({ asked, short, long, nested, route, large }) => {
  const withPlainSpaces = (text) => text.replace(/\s/g, " ");
  const messageOf = async (call) => withPlainSpaces(await refusal(call)).replace(/^\w+: /, "");
  const guess = async (word, player = new Visitor().speaking(asked)) =>
    player.guess(await player.start(), word);

  test("the engine, a bad input and a guard refuse in that language", async () => {
    expect(await messageOf(guess("cat"))).toBe(short);
    expect(await messageOf(guess("a".repeat(121)))).toBe(long);
    expect(await messageOf(guess("a".repeat(70_000)))).toBe(large);
  });

  test("so does a fault inside another, whose data is in no language", async () => {
    const call = new Visitor().speaking(asked).api.game.addOffline.mutate(IMPOSSIBLE_GAME);
    expect(await messageOf(call)).toBe(nested);
    expect(await call.catch(({ data }) => data.params)).toEqual({
      fault: { reason: "not-a-word", params: { code: "not-a-word", word: "qqqqq" } },
    });
  });

  test("so does a route outside tRPC", async () => {
    expect(withPlainSpaces((await new Visitor().speaking(asked).upload("knee")).error.message)).toBe(route);
  });
});

test("a file that cannot be read is refused in the reader's language", async () => {
  const player = await new Visitor().signUp();
  const [english, german] = [await player.upload(""), await player.speaking("de").upload("")];
  expect(german.error.data).toEqual({ ...english.error.data, reason: "unreadable-file" });
  expect(german.error.message).not.toBe(english.error.message);
});

test("an input that only a program could send is still named", async () => {
  expect(await refusal(new Visitor().start({ length: "five" }))).toMatch(
    /^BAD_REQUEST: The length is not valid: Invalid input/,
  );
});
