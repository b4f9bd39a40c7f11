// A pupil's two secret pictures: how each looks, and the dialog in which they are tapped.
import clsx from "clsx";
import {
  Apple,
  Bird,
  Cake,
  Car,
  Carrot,
  Cat,
  Dog,
  Fish,
  House,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Star,
  Sun,
  Turtle,
  type LucideIcon,
} from "lucide-react";
import { useState } from "react";
import type { Inputs } from "@/client/trpc";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";

export type Picture = Inputs["class"]["choosePictures"]["pictures"][number];

/** Always in this order, so that a child can also remember where they were. */
const LOOKS: Record<Picture, { Icon: LucideIcon; fill: string }> = {
  cat: { Icon: Cat, fill: "#f6b26b" },
  dog: { Icon: Dog, fill: "#d2a679" },
  rabbit: { Icon: Rabbit, fill: "#f7cfe0" },
  fish: { Icon: Fish, fill: "#8ecdf5" },
  bird: { Icon: Bird, fill: "#c5b3f2" },
  turtle: { Icon: Turtle, fill: "#93d38c" },
  snail: { Icon: Snail, fill: "#e6c98f" },
  apple: { Icon: Apple, fill: "#f28076" },
  carrot: { Icon: Carrot, fill: "#ffa24d" },
  cake: { Icon: Cake, fill: "#f5a8cb" },
  star: { Icon: Star, fill: "#b9d4ff" },
  sun: { Icon: Sun, fill: "#ffd84d" },
  house: { Icon: House, fill: "#b7dfa0" },
  car: { Icon: Car, fill: "#f28076" },
  rocket: { Icon: Rocket, fill: "#c5b3f2" },
  boat: { Icon: Sailboat, fill: "#8fdcd2" },
};

const PICTURES = Object.keys(LOOKS) as Picture[];

/** On its own colour, so that it looks the same by day and by night. */
export function PictureTile({ picture }: { picture: Picture }) {
  const t = useTranslator();
  const { Icon, fill } = LOOKS[picture];
  return (
    <span className="grid justify-items-center text-sm">
      <span className="rounded-md p-1.5 text-[#181613]" style={{ background: fill }}>
        <Icon size={32} strokeWidth={1.6} />
      </span>
      {t(`pictures.name.${picture}`)}
    </span>
  );
}

interface Props {
  name: string;
  /** Of a name that was typed, the page cannot know whether it has pictures. */
  asking: "choose" | "give" | "either";
  busy: boolean;
  failure: string | null;
  onDone: (pictures: Picture[]) => void;
  onClose: () => void;
}

export default function PicturesDialog({ name, asking, busy, failure, onDone, onClose }: Props) {
  const t = useTranslator();
  const [tapped, setTapped] = useState<Picture[]>([]);
  // Left as they were, the wrong two could be sent again and again, and use up the tries.
  const [lastFailure, setLastFailure] = useState(failure);
  if (failure !== lastFailure) {
    setLastFailure(failure);
    if (failure) setTapped([]);
  }
  // A third picture takes the place of the first.
  const tap = (picture: Picture) =>
    setTapped((old) =>
      old.includes(picture) ? old.filter((one) => one !== picture) : [...old.slice(-1), picture],
    );
  const action = t(asking === "give" ? "pictures.thatsMe" : "pictures.theseAreMine");
  return (
    <Dialog
      open
      onClose={onClose}
      title={t("pictures.hello", { name })}
      description={t(`pictures.asking.${asking}`)}
    >
      <div role="group" aria-label={t("pictures.pictures")} className="-mx-2 grid grid-cols-4 gap-1">
        {PICTURES.map((picture) => (
          <button
            key={picture}
            type="button"
            aria-pressed={tapped.includes(picture)}
            onClick={() => tap(picture)}
            className={clsx(
              "rounded-lg border-3 pt-1 transition",
              tapped.includes(picture)
                ? "border-action bg-wash font-bold"
                : "border-transparent hover:bg-wash",
            )}
          >
            <PictureTile picture={picture} />
          </button>
        ))}
      </div>
      <Notice>{failure}</Notice>
      <Button
        look={tapped.length === 2 ? "primary" : "plain"}
        busy={busy || tapped.length < 2}
        onClick={() => onDone(tapped)}
      >
        {[t("pictures.tapTwo"), t("pictures.tapOneMore")][tapped.length] ?? action}
      </Button>
    </Dialog>
  );
}
