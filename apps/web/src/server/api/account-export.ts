import { ownData } from "@/server/services/accounts/own-data";
import { createContext, requireMemberWithin } from "./context";
import { download } from "./download";
import { guarded } from "./guards";

export const handleAccountExport = guarded(async ({ headers }) => {
  const member = await requireMemberWithin(
    createContext(headers),
    { count: 5, minutes: 10 },
    "account-export",
  );
  return download(JSON.stringify(await ownData(member), null, 2), "jotto-account.json", "application/json");
});
