"use client";

import { translatorOf, type Locale, type Messages, type Translator } from "@jotto/messages";
import { createContext, use, useEffect, useState, type ReactNode } from "react";

const TranslatorContext = createContext<Translator | null>(null);

interface Props {
  locale: Locale;
  messages: Messages;
  children: ReactNode;
}

/** The frame has one, and each page has its own inside that. */
export function MessagesProvider({ locale, messages, children }: Props) {
  const [translator] = useState(() => translatorOf(locale, messages));
  // A document has one language. A link can lead to another, as into a class.
  const isOther = locale !== (use(TranslatorContext) ?? translator).locale;
  useEffect(() => {
    if (isOther) location.reload();
  }, [isOther]);
  return <TranslatorContext value={translator}>{children}</TranslatorContext>;
}

export function useTranslator(): Translator {
  const translator = use(TranslatorContext);
  if (!translator) throw new Error("No MessagesProvider is above this component.");
  return translator;
}
