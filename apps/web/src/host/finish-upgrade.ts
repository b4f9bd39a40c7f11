import { guestToken } from "@/server/api/session-cookies";
import { runtime } from "@/server/platform/runtime";
import { recordGuestTokens } from "@/server/services/accounts/sessions";
import { recountLists } from "@/server/services/lists/recount";

/** The part of an upgrade that SQL cannot do. It finds nothing to do at later starts, and may run on several servers. */
export async function finishUpgrade(): Promise<void> {
  if (runtime().database.isFull()) return;
  await recordGuestTokens(guestToken);
  await recountLists();
}
