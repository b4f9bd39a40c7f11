import { expect, test, visit } from "./support/test";

const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

test("the manifest names icons that are there, in the sizes that it gives", async ({ page, request }) => {
  await visit(page, "/");
  const address = await page.locator("link[rel=manifest]").getAttribute("href");
  const { name, icons } = await (await request.get(address)).json();
  expect([name, icons.length > 0]).toEqual(["Jotto", true]);
  for (const { src, sizes } of icons) expect(sizeOf(await (await request.get(src)).body())).toBe(sizes);
});

test("each page has its own title, and a preview whose picture is on this site", async ({ page, server }) => {
  const paths =
    "/ /daily /friends /me /history /leaderboard /lists /teach /learn /learn/first-game /analysis /how-to-play /sign-in /sign-up /nowhere";
  const titles = [];
  for (const path of paths.split(" ")) {
    await visit(page, path);
    const picture = page.locator('meta[property="og:image"]');
    await expect(picture).toHaveAttribute("content", `${server.url}/preview.png`);
    titles.push(await page.title());
  }
  expect(titles).toEqual([...new Set(titles)]);
  expect(sizeOf(await (await page.request.get("/preview.png")).body())).toBe("1200x630");
});
