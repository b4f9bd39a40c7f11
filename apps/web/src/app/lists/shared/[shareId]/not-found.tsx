import { NotFound } from "@/features/shell/not-found";

export default function NoSharedList() {
  return <NotFound reason="This list is no longer shared, or its link is mistyped. Ask for a new link." />;
}
