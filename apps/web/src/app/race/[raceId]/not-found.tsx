import { NotInRace } from "@/features/race/race-page";

export default function Missing() {
  return <NotInRace />;
}
