import type { MetadataRoute } from "next";
import { DESCRIPTION, PAPER } from "./identity";

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Jotto",
    short_name: "Jotto",
    description: DESCRIPTION,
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
