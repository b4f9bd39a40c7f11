/** Each language's letters beyond ASCII, the commonest first. */
const WESTERN = ["éèêàçâîôûïùëœ", "äüöß", "ñáóíéúü", "ãçáéíóêõúâô", "àèòùìé", "äåöé", "øåæé", "áðíóúþæéöý"];
const CENTRAL = ["łęążóśćńź", "íáéěřýčžšůúňťďó", "áčíľšžýúéťôňä", "éáöóőüíúű", "ăţşâî", "čšžćđ"];
const CYRILLIC = ["оаеинтрслвкпмудяыьзбгйчюхжшцщфэъё", "оаніивртеслкудмпязьбгчхцжйюшїєщфґ"];

/** The commonest encoding comes first, and wins a tie. */
export const LEGACY_ENCODINGS = [
  { value: "windows-1252", label: "Windows-1252", alphabets: WESTERN },
  { value: "windows-1250", label: "Windows-1250", alphabets: CENTRAL },
  { value: "windows-1251", label: "Windows-1251", alphabets: CYRILLIC },
  { value: "windows-1254", label: "Windows-1254", alphabets: ["ıüşçğöİâî"] },
  { value: "iso-8859-2", label: "ISO-8859-2", alphabets: CENTRAL },
  { value: "koi8-r", label: "KOI8-R", alphabets: CYRILLIC },
  { value: "macintosh", label: "Mac Roman", alphabets: WESTERN },
  { value: "windows-1253", label: "Windows-1253", alphabets: ["αοιετνρσκμπλςυηάίόέωγδήύχθφώβξζψ"] },
  { value: "windows-1257", label: "Windows-1257", alphabets: ["ėšųąžįūčę", "āēīšūņļžķģč", "äõüöšž"] },
  { value: "windows-1255", label: "Windows-1255", alphabets: ["יוהלרמתבאשנםעדחקכפסןגטצזךףץ"] },
  { value: "windows-1256", label: "Windows-1256", alphabets: ["اليمونرتبةعدسفهكقأحجشطصىخإضزثذغئءظؤآ"] },
  { value: "cp850", label: "DOS Latin (850)", alphabets: WESTERN },
  { value: "cp866", label: "DOS Cyrillic (866)", alphabets: CYRILLIC },
];

/** A wrong encoding mixes scripts, flips case, or puts signs inside words and accents on every letter. */
const GARBLED = [
  /[a-z](?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}[a-z]/iu,
  /\p{Ll}\p{Lu}|\p{Lu}{2}(?!ß)\p{Ll}/u,
  /^(?:(?![A-Za-z])\p{sc=Latin}){3,}$/u,
  /\p{L}[“”„•…–—]\p{L}|[ςםןךףץ]\p{L}/u,
];

function fit(word: string, alphabet: string): number {
  const garbled = GARBLED.some((pattern) => pattern.test(word));
  let score = 0;
  for (const letter of word) {
    if (letter < "\x80") continue;
    const rank = alphabet.indexOf(letter === "İ" ? letter : letter.toLowerCase());
    if (rank >= 0) score += 1 - rank / (2 * Math.max(alphabet.length, 20));
    else score += "’‘“”„–—•…«»\u00a0".includes(letter) ? 1 : -1;
    // Windows-1251 and KOI8-R swap the cases, and lower case is the likelier.
    if (letter !== letter.toLowerCase()) score -= 0.04;
    if (garbled) score -= 1.5;
  }
  return score;
}

/** How well words fit one language. Statistical detectors need far more text than a spelling list has. */
export const plausibility = (words: string[], alphabets: string[]): number =>
  Math.max(...alphabets.map((alphabet) => words.reduce((sum, word) => sum + fit(word, alphabet), 0)));
