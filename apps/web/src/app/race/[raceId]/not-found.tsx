import { NotInRace } from "@/features/race/not-in-race";
import { UnlessSignedOut } from "@/features/shell/signed-out";

export default function Missing() {
  return (
    <UnlessSignedOut>
      <NotInRace />
    </UnlessSignedOut>
  );
}
