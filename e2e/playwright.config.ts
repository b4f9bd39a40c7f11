import { defineConfig } from "@playwright/test";

export const LOOKS = {
  desktop: { viewport: { width: 1200, height: 800 }, colorScheme: "light" },
  phone: { viewport: { width: 360, height: 640 }, colorScheme: "dark" },
};

export default defineConfig({
  testMatch: "*.spec.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    // It would hide pages' requests from a test's routes. `offline.spec.ts` lets it run.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.JOTTO_BROWSER },
  },
  projects: [
    {
      name: "phone",
      use: { ...LOOKS.phone, hasTouch: true, isMobile: true, reducedMotion: "reduce" },
      grepInvert: /@wide/,
    },
    // The board works differently with a mouse and a wide screen, so its journeys run there too, in motion.
    { name: "desktop", use: LOOKS.desktop, testMatch: /(guesses|keyboard|pad)\.spec\.ts/ },
  ],
});
