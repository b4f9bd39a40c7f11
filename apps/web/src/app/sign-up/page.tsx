export { SignUp as default } from "@/features/account/sign-up";

export const metadata = { title: "Sign up" };
