import { NotInRace } from "@/features/race/race-page";
import { UnlessSignedOut } from "@/features/shell/signed-out";

export default function Missing() {
  return (
    <UnlessSignedOut>
      <NotInRace />
    </UnlessSignedOut>
  );
}
