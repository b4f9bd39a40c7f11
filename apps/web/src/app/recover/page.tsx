import { Recover } from "@/features/account/recover";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Reset your password" };

export default withMessages("/recover", Recover);
