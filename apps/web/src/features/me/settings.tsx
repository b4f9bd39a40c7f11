"use client";

import { Choice } from "@/ui/choice";
import { Checkbox } from "@/ui/fields";
import { Link } from "@/ui/link";
import { Page } from "@/ui/page";
import { useHydrated } from "@/ui/use-hydrated";
import { useTranslator } from "@/ui/translator";
import { usePreferences } from "@/client/preferences";
import { playFeedback, unlockAudio } from "../board/feedback";
import { MuteReactions } from "../board/reactions";
import { PushSettings } from "../push/push-settings";
import { WordLanguageSetting } from "../words/word-language";
import { BlockedPlayers } from "../account/blocked-players";
import { LocaleSetting } from "./locale-setting";

const THEMES = ["device", "light", "dark"] as const;
const MOTIONS = ["device", "full", "less"] as const;

/** What turning on sound or vibration plays, so that the player knows what they have chosen. */
const SAMPLE_SCORE = 3;

export function Settings() {
  const t = useTranslator();
  const [chosen, change] = usePreferences();
  const canVibrate = !useHydrated() || "vibrate" in navigator;
  function turn(name: "sound" | "vibration", on: boolean) {
    change({ [name]: on });
    unlockAudio();
    if (on) playFeedback(SAMPLE_SCORE);
  }
  return (
    <Page narrow title={t("common.settings")}>
      <LocaleSetting />
      <WordLanguageSetting />
      <p className="border-t pt-4 text-faded">{t("settings.theRestAreKeptHere")}</p>
      <Choice
        legend={t("settings.theme")}
        options={THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) }))}
        value={chosen.theme}
        onChange={(theme) => change({ theme })}
      />
      <Choice
        legend={t("settings.motion")}
        options={MOTIONS.map((value) => ({ value, label: t(`settings.motions.${value}`) }))}
        value={chosen.motion}
        onChange={(motion) => change({ motion })}
      />
      <Checkbox
        label={t("settings.sound")}
        hint={t("settings.aNoteForEachLetter")}
        checked={chosen.sound}
        onChange={({ target }) => turn("sound", target.checked)}
      />
      <Checkbox
        label={t("settings.vibration")}
        hint={canVibrate ? t("settings.aBuzzForEachLetter") : t("settings.cannotVibrate")}
        disabled={!canVibrate}
        checked={chosen.vibration}
        onChange={({ target }) => turn("vibration", target.checked)}
      />
      <MuteReactions />
      <PushSettings />
      <BlockedPlayers />
      <Link className="link justify-self-center text-sm" href="/credits">
        {t("title.whereTheWordsComeFrom")}
      </Link>
    </Page>
  );
}
