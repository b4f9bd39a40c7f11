export { Credits as default } from "@/features/learn/credits";

export const metadata = { title: "Where the words come from" };
