import { NotFound } from "@/features/shell/not-found";

export default function Missing() {
  return <NotFound reason="This duel already has its two players, or was called off." />;
}
