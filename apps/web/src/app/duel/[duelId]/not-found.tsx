import { NotYours } from "@/features/shell/not-found";

export default function Missing() {
  return <NotYours reason="This duel already has its two players, or was called off." />;
}
