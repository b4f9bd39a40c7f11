import { changeAccountAt } from "@jotto/database";
import type { AccountChange } from "@jotto/database/operator";
import { asFailure, databaseLocation } from "../database";
import { say, tell } from "../terminal/output";

const OUTCOMES = {
  hide: "is hidden from the boards",
  show: "is no longer hidden, and is on the boards unless they choose otherwise",
  ban: "is signed out, and cannot sign in",
  unban: "can sign in again",
  admin: "can now use the page /admin",
  unadmin: "can no longer use the page /admin",
};

export async function user(name: string, change: AccountChange): Promise<void> {
  const { recoveryCode = "" } = await changeAccountAt(databaseLocation(), { name, change }).catch(asFailure);
  if (change !== "recovery-code") return say(`${name} ${OUTCOMES[change]}.`);
  tell(`This code lets ${name} set a new password, once. Their earlier code no longer works.`);
  say(recoveryCode);
}
