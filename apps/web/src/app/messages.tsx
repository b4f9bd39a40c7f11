// Gives a page the messages that it can say, in its reader's language.
import type { Locale, Messages } from "@jotto/messages";
import { CATALOGUES } from "@jotto/messages/catalogues";
import { pick } from "@jotto/messages/mentions";
import type { ComponentType } from "react";
import KEYS from "@/generated/page-messages.json";
import { pageLocale } from "@/server/api/caller";
import { MessagesProvider } from "@/ui/translator";

type Route = keyof typeof KEYS;

const picked = new Map<string, Messages>();

function messagesFor(route: Route, locale: Locale): Messages {
  // The lists are made by the build, and an edit would outdate them.
  if (process.env.NODE_ENV === "development") return CATALOGUES[locale];
  const messages = picked.get(locale + route) ?? pick(CATALOGUES[locale], new Set<string>(KEYS[route]));
  picked.set(locale + route, messages);
  return messages;
}

export function withMessages<Props extends object>(route: Route, Page: ComponentType<Props>) {
  return async function WithMessages(props: Props) {
    const locale = await pageLocale();
    return (
      <MessagesProvider locale={locale} messages={messagesFor(route, locale)}>
        <Page {...props} />
      </MessagesProvider>
    );
  };
}
