import { languageOf } from "@jotto/words/languages";
import { Daily } from "@/features/daily/daily";
import { preview } from "@/app/preview";
import { withMessages } from "@/app/messages";

export const metadata = preview("Daily word", "The same secret word for everyone: 15 guesses, one try.");

async function Page({ searchParams }: { searchParams: Promise<{ number?: string; language?: string }> }) {
  const { number = "", language } = await searchParams;
  return (
    <Daily
      asked={/^-?\d{1,9}$/.test(number) ? Number(number) : undefined}
      language={number || language ? languageOf(language) : undefined}
    />
  );
}

export default withMessages("/daily", Page);
