import type { Metadata } from "next";

const IMAGE = { url: "/preview.png", width: 1200, height: 630, alt: "Three guesses on a Jotto score pad" };

/** A page's title, and how a link to it looks in a chat. It must name no word of a game. */
export const preview = (title: string, description: string): Metadata => ({
  title,
  description,
  openGraph: { title, description, siteName: "Jotto", type: "website", images: IMAGE },
});
