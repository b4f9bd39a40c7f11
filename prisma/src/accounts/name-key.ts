export const tidyName = (text: string): string => text.normalize("NFKC").trim().replace(/\s+/g, " ");

/** Equal for names that differ only in case. Going through upper case also joins ß with ss. */
export const nameKeyOf = (text: string): string => tidyName(text).toLowerCase().toUpperCase().toLowerCase();
