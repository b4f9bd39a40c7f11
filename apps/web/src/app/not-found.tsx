export { NotFound as default } from "@/features/shell/not-found";

export const metadata = { title: "Nothing on this page" };
