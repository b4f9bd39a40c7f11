import { FirstGame } from "@/features/learn/first-game";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Guided game" };

export default withMessages("/learn/first-game", FirstGame);
