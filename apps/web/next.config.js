/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  // Sends the title with the page for everyone. Streamed after it, a page is briefly without one.
  htmlLimitedBots: /.*/,
  // The server knows nothing of a game on the device, and gives the page that can open it.
  rewrites: () => [{ source: "/:page(play|review)/:id(device-[0-9a-f]{32})", destination: "/offline" }],
  // The messages are compiled, and need no parser.
  turbopack: { resolveAlias: { "use-intl/format-message": "use-intl/format-message/format-only" } },
  experimental: {
    // A link followed with no network waits for it, and does not end on the browser's error page.
    useOffline: true,
    // Pages that nobody opens then take no memory.
    preloadEntriesOnStart: false,
  },
  // `npm test` checks types; doing so here too would only slow the first start.
  typescript: { ignoreBuildErrors: true },
};

export default config;
