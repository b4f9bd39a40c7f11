export { Recover as default } from "@/features/account/recover";

export const metadata = { title: "Reset your password" };
