import { HowToPlay } from "@/features/learn/how-to-play";
import { withMessages } from "@/app/messages";

export const metadata = { title: "How to play" };

export default withMessages("/how-to-play", HowToPlay);
