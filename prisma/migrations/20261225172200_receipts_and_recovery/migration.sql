ALTER TABLE "Player" ADD COLUMN "recoverySaved" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Receipt" (
    "id" TEXT NOT NULL,
    "answer" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Receipt_createdAt_idx" ON "Receipt"("createdAt");

-- Look-alike apostrophes fold to the plain one. Where two names would then clash, one keeps the key that it has.
UPDATE "Player" SET "nameKey" = folded.key
FROM (
  SELECT DISTINCT ON (key) id, key FROM "Player", translate("nameKey", '’ʼʻʹ', repeat('''', 4)) AS key
  ORDER BY key, key = "nameKey" DESC, "createdAt"
) folded
WHERE folded.id = "Player".id AND folded.key <> "nameKey";
