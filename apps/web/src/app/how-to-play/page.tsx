export { HowToPlay as default } from "@/features/learn/how-to-play";

export const metadata = { title: "How to play" };
