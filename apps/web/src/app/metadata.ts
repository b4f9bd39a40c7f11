import type { Translator } from "@jotto/messages";
import type { Metadata } from "next";
import { pageTranslator } from "@/server/api/caller";
import { NAME } from "./identity";

interface Description {
  title: string;
  /** For a link to the page in a chat. It must name no word of a game. */
  description?: string;
}

/** For `generateMetadata`, in the reader's language. */
export const describePage =
  <Props>(describe: (t: Translator, props: Props) => Description | Promise<Description>) =>
  async (props: Props): Promise<Metadata> => {
    const t = await pageTranslator();
    const { title, description } = await describe(t, props);
    if (!description) return { title };
    const images = { url: "/preview.png", width: 1200, height: 630, alt: t("preview.picture") };
    return { title, description, openGraph: { title, description, siteName: NAME, type: "website", images } };
  };
