"use client";

import { ButtonLink } from "@/ui/button";
import { CopyButton } from "@/ui/copy-button";
import { useOrigin } from "@/ui/link-box";
import { PrintButton } from "@/ui/print-button";
import { useTranslator } from "@/ui/translator";
import { JoinSign } from "../race/join-sign";

/** For a wall or for paper. It holds no name of a pupil and no word. */
export function ClassSign({ id, name, code, shareId }: Record<"id" | "name" | "code" | "shareId", string>) {
  const t = useTranslator();
  const { origin } = useOrigin();
  return (
    <div
      data-on-a-wall
      className="grid grid-cols-1 gap-[0.7em] px-4 pt-2 pb-6 text-lg md:pt-[3vh] md:text-[min(3vw,4.2vh)] print:text-3xl!"
    >
      <h1 className="text-center text-[1.8em] leading-tight">{name}</h1>
      <JoinSign code={code} />
      <div className="flex flex-wrap justify-center gap-2 text-base print:hidden">
        <PrintButton />
        <CopyButton text={`${origin}/class/${shareId}`} label={t("class.copyLink")} />
        <ButtonLink look="quiet" href={`/teach/${id}`}>
          {t("class.backToTheClass")}
        </ButtonLink>
      </div>
    </div>
  );
}
