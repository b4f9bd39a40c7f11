import type { MetadataRoute } from "next";
import { pageTranslator } from "@/server/api/caller";
import { NAME, PAPER } from "./identity";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const t = await pageTranslator();
  return {
    name: NAME,
    short_name: NAME,
    description: t("preview.guessTheSecretWord"),
    lang: t.locale,
    start_url: "/",
    display: "standalone",
    background_color: PAPER.light,
    theme_color: PAPER.light,
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
