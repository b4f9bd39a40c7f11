import { CardLink } from "@/ui/card";
import { TilePicture } from "../board/tile-picture";

export const TableCard = () => (
  <CardLink
    href="/table"
    picture={<TilePicture rows={["me1", "You"]} className="text-[0.7em]" />}
    title="Pass and play"
    note="Two to six people, on one device"
    action="Play"
  />
);
