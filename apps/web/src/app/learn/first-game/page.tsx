export { FirstGame as default } from "@/features/learn/first-game";

export const metadata = { title: "Guided game" };
