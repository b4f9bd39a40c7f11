/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ["127.0.0.1"],
  // Sends the title with the page for everyone. Streamed after it, a page is briefly without one.
  htmlLimitedBots: /.*/,
  // `npm test` checks types; doing so here too would only slow the first start.
  typescript: { ignoreBuildErrors: true },
};

export default config;
