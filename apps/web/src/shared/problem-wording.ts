// Every failure that the API gives, by its reason, under the tRPC code that it is sent with.
import { describeRefusal } from "@jotto/engine";

type Most = { most: number };
type Range = { least: number; most: number };
type Named = { name: string };
type Word = { word: string };

/** A word as it was typed and as it is spelt, each in pieces that say where the two differ. */
export type Misspelling = Record<"typed" | "word", { text: string; differs: boolean }[]>;

const figure = (count: number) => count.toLocaleString("en");
const size = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} kB` : `${bytes / 2 ** 20} MB`);
const wait = (seconds: number) =>
  seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} seconds`;

const BAD_REQUEST = {
  "bad-input": ({ field, fault }: { field: string; fault: string }) => `The ${field} is not valid: ${fault}.`,
  "short-key": ({ least }: { least: number }) =>
    `An Idempotency-Key needs ${least} or more random characters.`,

  "does-not-add-up": ({ fault }: { fault: string }) =>
    `This game does not add up, so it was not added. ${fault}`,
  "played-offline": "This game was played offline, and cannot be changed now.",
  "no-words-here":
    "These words are not on this device yet. Play one game with them while you have a connection.",
  "no-room-here": "This browser will not let Jotto keep a game. Its storage may be full, or turned off.",

  "name-length": ({ least, most }: Range) => `A name has ${least} to ${most} characters.`,
  "name-characters": "A name starts with a letter or digit, and may also hold spaces and . _ ' -",
  "name-offends": "That name may offend. Please choose another.",
  "password-length": ({ least, most }: Range) => `A password has ${least} to ${most} characters.`,
  "password-common": "That password is too common. A few unrelated words make a good one.",
  "password-is-name": "Your password must differ from your name.",
  "wrong-password": "That is not your current password.",
  "wrong-recovery-code": "That name and recovery code do not match.",
  "old-recovery-code": "That is not your recovery code now. Make a new one on your account page.",
  "has-account": "You already have an account. Sign out to make another.",

  "account-games-full": ({ most, name }: Most & Named) =>
    `An account keeps up to ${figure(most)} games, and ${name} has that many.`,
  "guest-games-full": ({ most }: Most) => `A guest keeps up to ${figure(most)} games. Sign up to play on.`,
  "too-many-hosted": ({ most, isGuest }: Most & { isGuest: boolean }) =>
    `${isGuest ? "A guest" : "An account"} can start up to ${figure(most)} duels, races, challenges and classes in all.`,
  "too-many-waiting": ({ most }: Most) =>
    `You have ${most} duels and races waiting, which is the most. Call off a duel, or let a race lie for a day.`,
  "too-many-lists": ({ lists, words }: { lists: number; words: number }) =>
    `An account holds up to ${lists} lists and ${figure(words)} words. Delete a list to make room.`,
  "too-many-words": ({ bytes }: { bytes: number }) =>
    `An account keeps up to ${size(bytes)} of words, and this list would go past that. Each edit of a list that has been played counts as another copy, since its games keep the old words.`,

  "unreadable-file": ({ fault }: { fault: string }) => fault,
  "several-words": ({ word }: Word) =>
    `“${word}” is more than one word, so nothing was added. Put commas between words.`,
  "unfit-word": ({ word, least, most }: Word & Range) =>
    `“${word}” is not a word of ${least} to ${most} letters, so nothing was added.`,
  "already-listed": ({ word }: Word) =>
    `“${word}” is on the list already, with a clue of its own, so nothing was changed. Remove one of the two.`,
  "no-words-taken": "No word is taken, so there is nothing to save.",
  "list-left-empty": "A list needs a word. Delete the list instead.",
  "list-deleted": ({ name }: Named) => `The list “${name}” has been deleted.`,
  "bank-needs-list": "A word bank needs one of your own lists.",
  "bank-too-large": ({ most, name }: Most & Named) =>
    `A word bank holds up to ${most} words, and “${name}” has more.`,
  "list-needs-bank": ({ name, least, most }: Named & Range) =>
    `No word of “${name}” has ${least} to ${most} letters, so it needs the word bank.`,
  "no-word-for-rules": "This list has no word that fits those rules.",
  "no-word-of-length": ({ length }: { length: number | null }) =>
    `This list has no ${length ? `${length}-letter` : "such"} word to play with.`,

  "not-letters": describeRefusal,
  "wrong-length": describeRefusal,
  "repeated-letter": describeRefusal,
  "not-a-word": describeRefusal,
  "already-guessed": describeRefusal,
  "reply-out-of-range": describeRefusal,
  "placed-out-of-range": describeRefusal,
  "wrong-mode": describeRefusal,
  "not-in-bank": ({ word }: Word) => `“${word}” is not in the word bank. That cost no guess.`,
  misspelt: ({ typed, word }: Word & { typed: string; misspelling: Misspelling }) =>
    `You typed “${typed}”. The bank has “${word}”. That cost no guess.`,
  "check-accents": ({ word }: Word) => `Check the accents in “${word}”. That cost no guess.`,
  "not-a-secret": ({ word }: Word) => `“${word}” cannot be a secret word. Please pick another.`,
  "not-a-letter": ({ letter }: { letter: string }) => `“${letter}” is not a letter of this game.`,
  "no-clue": "This game has no clue to ask for.",
  "no-word-fits": "No word fits these replies.",
  "not-stumped": "The computer is not stumped in this game.",
  "ranked-rules": "A ranked game uses the built-in English five-letter words and the standard rules.",
  "unknown-time-zone":
    "This server knows no such time zone. Name one such as Europe/Paris, or give utcOffset too.",

  "game-not-over": "A game is reviewed once it is over.",
  "puzzle-has-no-review": "A puzzle has a solution, and no review.",
  "score-too-high": ({ word, most }: Word & Most) => `“${word}” cannot score more than ${most}.`,
  "word-scores-all": ({ word, all }: Word & { all: number }) => `If “${word}” is the word, it scores ${all}.`,
  "placed-missing": ({ word, most }: Word & Most) =>
    `Say how many of “${word}” are in place, from 0 to ${most}.`,
  "word-length": ({ least, most }: Range) => `A word must have ${least} to ${most} letters.`,

  "own-challenge": "You picked this word. Send the link to a friend.",
  "own-duel": "This is your own duel. Send its link to a friend.",
  "computer-duel-terms": "A duel with the computer cannot be rated or open.",
  "rated-rules": "A rated duel uses English five-letter words and the standard rules.",
  "duel-not-begun": "The duel begins when both players have picked a word.",
  "duel-not-over": "Finish this duel first.",
  "claim-too-soon": "You can claim the win once your opponent has not moved for 72 hours.",
  "invite-a-person": "An invitation is for one other person, so it cannot be open or for the computer.",
  "rival-is-guest": "They are a guest, so this duel cannot be rated.",
  "block-self": "You cannot block yourself.",
  "too-many-blocks": ({ most }: Most) =>
    `You can block up to ${figure(most)} players. Unblock one to make room.`,
  "too-soon-to-react": "You can say that once the race is over.",
  "unknown-push-service":
    "Notifications go only through the push services of Chrome, Edge, Firefox and Safari.",
  "room-empty": "Nobody has joined yet.",
  "room-full": ({ most }: Most) => `This room is full: it holds ${most} players.`,
  "room-worn-out": ({ most }: Most) =>
    `This room has been joined ${most} times, which is the most. Start a new race.`,
  "race-over": "This race is over.",

  "too-many-classes": ({ most }: Most) =>
    `An account has up to ${most} open classes. Close one to make room.`,
  "class-closed": "This class is closed.",
  "class-full": ({ most }: Most) => `A class holds up to ${most} pupils.`,
  "class-needs-list": "A race needs an open class with a list.",
  "no-pupil-here": "Say who you are first.",
  "merge-with-self": "Choose another pupil to merge with.",
  "results-are-latest": "Only an earlier list’s results can be deleted. Set the next list first.",
  "roster-commas": ({ name }: Named) =>
    `“${name}” could be one name or several. Nobody was added. Put one name on each line.`,
  "roster-name": ({ name, fault }: Named & { fault: string }) =>
    `“${name}” cannot be used. Nobody was added. ${fault}`,
  "roster-twins": ({ name }: Named) =>
    `Two pupils are called “${name}”. Nobody was added. Add an initial to each.`,
};

const UNAUTHORIZED = {
  "needs-player": "Sign in, or start a game, to do that.",
  "needs-account": "Sign in to do that.",
  "ranked-needs-account": "Sign in to play a ranked game.",
  "challenge-needs-account": "Sign in to challenge somebody whom you have not played.",
  "rated-needs-account": "This duel is rated. Sign in to play it.",
};

const FORBIDDEN = {
  "other-site": "Requests from other sites are refused.",
  banned: "Whoever runs this site has banned this account.",
  "sign-up-closed": "This site is not taking new accounts. You can still play as a guest.",
  "not-an-admin": "Only an admin can do that.",
  "admin-by-command": "That can be done to an admin only with the jotto command, on the server.",
  "no-coach": "The coach helps in casual games and puzzles only.",
  "scores-in-play":
    "These scores match a game that you are still playing, where help is not allowed. Finish that first.",
  "words-withheld": "The words of this game are not shown.",
  "daily-tomorrow": ({ number, today }: { number: number; today: number }) =>
    `Daily word #${number} comes at your midnight. Today’s is #${today}.`,
  "no-such-daily": ({ number, today }: { number: number; today: number }) =>
    `There is no daily word #${number}. Today’s is #${today}.`,
  "daily-unfinished": "Finish this word first, and then see how others did.",
  "daily-not-played": ({ number }: { number: number }) =>
    `You did not play daily word #${number}. Its results are for those who did.`,
  "you-blocked-them": "You have blocked this player. You can unblock them in Settings.",
  "not-welcome": "You cannot duel this player.",
  "invitations-unanswered": ({ most }: Most) =>
    `They have not accepted your last ${most} invitations. Give them some time.`,
  "no-push-for-pupils": "A device that a pupil uses gets no notifications.",
  "not-the-host": "Only the host can do that.",
  "room-locked": "The host has locked this room.",
  "name-on-another-device":
    "That name was taken on another device. Use that one, or ask your teacher to reset it.",
  "pictures-needed": "That name has two secret pictures. Tap them to go on.",
  "wrong-pictures": "Those are not the two pictures. Try again, or ask your teacher.",
  "pictures-locked": "That was too many tries. Ask your teacher for help.",
};

const NOT_FOUND = {
  "no-such-account": "There is no such account.",
  "no-such-player": "There is no such player.",
  "no-such-list": "There is no such list.",
  "list-not-shared": "This list is no longer shared, or its link is mistyped.",
  "another-players-game": "That game was played by somebody else.",
  "no-such-game": "There is no such game.",
  "no-such-review": "This review is no longer shared, or its link is mistyped.",
  "no-such-link": "Nothing open has that link or code.",
  "no-such-code": "No room has that code. Check it, and try again.",
  "no-such-challenge": "There is no such challenge.",
  "no-such-duel": "There is no such duel. It may have been called off.",
  "duel-full": "This duel already has its two players.",
  "not-in-duel": "You have not joined this duel.",
  "not-in-race": "You are not in this race. You can join with its code.",
  "not-in-match": "You are not part of this.",
  "not-a-race-code": "That code is not for a race.",
  "no-such-class": "There is no such class.",
  "no-such-pupil": "That pupil is no longer in the class.",
  "no-such-results": "There are no such results.",
  "class-link-withdrawn": "This class link has been withdrawn, or is mistyped. Ask for a new one.",
  "class-has-closed": "Your teacher has closed this class, so there are no more words.",
  "class-list-withdrawn": "This class’s list has been withdrawn. Ask your teacher for the next one.",
  "game-left-device": "That game is no longer on this device.",
};

const CONFLICT = {
  "stale-turn": describeRefusal,
  "not-your-turn": describeRefusal,
  "game-over": describeRefusal,
  "player-gone": "You have just signed in or out. Please try that again.",
  "name-taken": ({ name }: Named) => `The name “${name}” is taken.`,
  "list-changed": "The list was just changed elsewhere. Try again.",
  "duel-begun": "This duel has already begun.",
  "name-in-room": ({ name }: Named) => `Somebody here is already called “${name}”. Add a letter or a number.`,
  "pupil-name-taken": ({ name }: Named) =>
    `Another pupil is called “${name}”. If they are the same child, merge them.`,
};

export const WORDING = {
  BAD_REQUEST,
  UNAUTHORIZED,
  FORBIDDEN,
  NOT_FOUND,
  CONFLICT,
  PAYLOAD_TOO_LARGE: {
    "too-large": ({ bytes }: { bytes: number }) => `That is too large: the limit is ${size(bytes)}.`,
  },
  TOO_MANY_REQUESTS: {
    "too-many-tries": ({ seconds }: { seconds: number }) => `Too many tries. Try again in ${wait(seconds)}.`,
  },
  SERVICE_UNAVAILABLE: {
    busy: "The server is busy. Nothing was changed: try again in a moment.",
    // It does not say that nothing changed: a commit can land and its answer be lost.
    outage: "Jotto is briefly unavailable. Try again in a moment.",
    "disk-full":
      "The server’s disk is full, so nothing can be saved just now. Nothing is lost. Try again later.",
  },
  INTERNAL_SERVER_ERROR: {
    unexpected: ({ requestId }: { requestId: string }) =>
      `Something went wrong on our side. If you report it, quote ${requestId}.`,
  },
};
