import { Credits } from "@/features/learn/credits";
import { withMessages } from "@/app/messages";

export const metadata = { title: "Where the words come from" };

export default withMessages("/credits", Credits);
