import { recordGuestTokens } from "@/server/accounts/sessions";
import { guestToken } from "@/server/http/session-cookies";
import { recountLists } from "@/server/lists/recount";
import { runtime } from "@/server/platform/runtime";

/** The part of an upgrade that SQL cannot do. It finds nothing to do at later starts, and may run on several servers. */
export async function finishUpgrade(): Promise<void> {
  if (runtime().database.isFull()) return;
  await recordGuestTokens(guestToken);
  await recountLists();
}
