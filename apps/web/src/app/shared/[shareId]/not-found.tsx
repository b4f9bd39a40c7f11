import { NotFound } from "@/features/shell/not-found";

export default function Missing() {
  return <NotFound reason="This review is no longer shared, or its link is mistyped." />;
}
