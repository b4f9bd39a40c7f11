import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/page";
import { classPathOf } from "@/client/class-link";
import type { GameSummary } from "./game";

export default function GameGone({ game: { classId } }: { game: GameSummary }) {
  return (
    <Page
      narrow
      title="This game is not here any more"
      lead={classId && "Go back to your class, and carry on from there."}
    >
      <ButtonLink look="primary" href={classId ? classPathOf(classId) : "/"}>
        {classId ? "Back to my class" : "Play a game"}
      </ButtonLink>
    </Page>
  );
}
