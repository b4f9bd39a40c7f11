import { languageOf } from "@jotto/words/languages";
import { Daily } from "@/features/daily/daily";
import { withMessages } from "@/app/messages";
import { describePage } from "@/app/metadata";

export const generateMetadata = describePage((t) => ({
  title: t("common.dailyWord"),
  description: t("preview.theSameWordForEveryone"),
}));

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
