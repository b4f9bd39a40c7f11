import { gzipSync } from "node:zlib";
import { currentGame, giveUp, guess, startGuessing } from "./support/playing";
import { expect, test, visit } from "./support/test";
import { textOf, watchTraffic } from "./support/traffic";

test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

test("the secret is in no response, page or bundle until the game ends", async ({ page }) => {
  const seen = await watchTraffic(page);
  // One secret in five, such as "value", is in the built files, so its game shows nothing. A few, such as "guest",
  // are in the answers by chance. A leak would show in every game.
  for (let suspects = 0; ;) {
    seen.length = 0;
    await startGuessing(page);
    await guess(page, "pails");
    await visit(page, page.url());
    await guess(page, "ruins");
    const duringPlay = textOf(seen);
    const builtFiles = textOf(seen.filter(({ url }) => url.includes("/_next/static/")));
    await giveUp(page);
    const { secret } = await currentGame(page);
    expect(textOf(seen)).toContain(`"secret":"${secret}"`);
    expect(duringPlay, "no word list reaches the browser").not.toContain("fungo");
    if (!duringPlay.includes(secret)) return;
    if (!builtFiles.includes(secret)) suspects++;
    expect(suspects, "games whose secret was in an answer").toBeLessThan(8);
  }
});

test("the play page loads at most 215 kB of gzipped JavaScript", async ({ page }) => {
  await startGuessing(page);
  const seen = await watchTraffic(page);
  await visit(page, page.url());
  const kilobytes = () =>
    seen
      .filter(({ headers }) => headers["content-type"]?.includes("javascript"))
      .reduce((sum, { body }) => sum + gzipSync(body).length, 0) / 1000;
  console.log(`The play page first loads ${kilobytes().toFixed(1)} kB of gzipped JavaScript.`);
  const atFirst = kilobytes();
  expect(atFirst).toBeGreaterThan(0);
  // The first guess fetches the ending, which counts too.
  await guess(page, "pails");
  await expect.poll(kilobytes).toBeGreaterThan(atFirst);
  expect(kilobytes()).toBeLessThanOrEqual(215);
});

test("a script that the page did not ship is refused", async ({ page }) => {
  const headers = (await page.goto("/")).headers();
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY" });
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    /Content Security Policy/,
  );
});
