-- Every list so far has one code point to a letter. Its games now say so, and keep their scores.
UPDATE "Game" SET state = jsonb_set(state, '{rules,letters}', '"code-points"') WHERE "listName" IS NOT NULL;
