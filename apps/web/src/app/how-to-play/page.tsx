export { HowToPlay as default } from "@/features/home/how-to-play";

export const metadata = { title: "How to play" };
