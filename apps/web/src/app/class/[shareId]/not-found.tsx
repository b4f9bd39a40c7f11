import { NotFound } from "@/features/shell/not-found";

export default function Missing() {
  return <NotFound reason="This class link has been withdrawn, or is mistyped. Ask for a new one." />;
}
