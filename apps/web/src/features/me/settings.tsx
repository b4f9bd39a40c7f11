"use client";

import { Choice } from "@/ui/choice";
import { Checkbox } from "@/ui/fields";
import { Link } from "@/ui/link";
import { Page } from "@/ui/page";
import { useHydrated } from "@/ui/use-hydrated";
import { usePreferences } from "@/client/preferences";
import { signal, wakeSound } from "../board/feedback";
import { MuteReactions } from "../board/reactions";
import { PushSettings } from "../push/push-settings";
import { WordLanguageSetting } from "../words/word-language";
import { BlockedPlayers } from "../account/blocked-players";

const THEMES = [
  { value: "device", label: "Like my device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

const MOTIONS = [
  { value: "device", label: "Like my device" },
  { value: "full", label: "On" },
  { value: "less", label: "Off" },
] as const;

/** What turning on sound or vibration plays, so that the player knows what they have chosen. */
const SAMPLE_SCORE = 3;

export function Settings() {
  const [chosen, change] = usePreferences();
  const canVibrate = !useHydrated() || "vibrate" in navigator;
  function turn(name: "sound" | "vibration", on: boolean) {
    change({ [name]: on });
    wakeSound();
    if (on) signal(SAMPLE_SCORE);
  }
  return (
    <Page narrow title="Settings">
      <WordLanguageSetting />
      <p className="border-t pt-4 text-faded">The rest are kept on this device.</p>
      <Choice legend="Theme" options={THEMES} value={chosen.theme} onChange={(theme) => change({ theme })} />
      <Choice
        legend="Motion"
        options={MOTIONS}
        value={chosen.motion}
        onChange={(motion) => change({ motion })}
      />
      <Checkbox
        label="Sound"
        hint="A note for each letter that scores."
        checked={chosen.sound}
        onChange={({ target }) => turn("sound", target.checked)}
      />
      <Checkbox
        label="Vibration"
        hint={canVibrate ? "On a phone, a buzz for each letter that scores." : "This browser cannot vibrate."}
        disabled={!canVibrate}
        checked={chosen.vibration}
        onChange={({ target }) => turn("vibration", target.checked)}
      />
      <MuteReactions />
      <PushSettings />
      <BlockedPlayers />
      <Link className="link justify-self-center text-sm" href="/credits">
        Where the words come from
      </Link>
    </Page>
  );
}
