import { expect, test } from "vitest";
import { Prisma } from "./index";
import { openTestDatabase } from "./testing";

test("each test database is fresh and migrated, and may be closed twice", async () => {
  for (let round = 0; round < 2; round++) {
    const { prisma, close } = await openTestDatabase();
    await prisma.player.create({ data: { id: "ada" } });
    expect(await prisma.player.count()).toBe(1);
    await close();
    await close();
  }
});

test("both kinds run in UTC, report duplicates alike and roll back", async ({ onTestFinished }) => {
  const { prisma, close } = await openTestDatabase();
  onTestFinished(close);
  expect(await prisma.$queryRaw`SELECT current_setting('TimeZone') AS zone`).toEqual([{ zone: "UTC" }]);

  const twice = prisma.$transaction(async (transaction) => {
    await transaction.player.create({ data: { id: "ada" } });
    await transaction.player.create({ data: { id: "ada" } });
  });
  await expect(twice).rejects.toBeInstanceOf(Prisma.PrismaClientKnownRequestError);
  await expect(twice).rejects.toMatchObject({ code: "P2002" });
  expect(await prisma.player.count()).toBe(0);
});

test.skipIf(process.env.TEST_DATABASE_URL)(
  "a vacuum gives back the space of deleted rows",
  async ({ onTestFinished }) => {
    const { prisma, vacuum, close } = await openTestDatabase();
    onTestFinished(close);
    const size = async () =>
      (await prisma.$queryRaw`SELECT pg_relation_size('"Player"')::int AS size`)[0].size;
    await prisma.player.create({ data: { id: "ada" } });
    await prisma.player.deleteMany();
    expect(await size()).toBeGreaterThan(0);
    await vacuum();
    expect(await size()).toBe(0);
  },
);
