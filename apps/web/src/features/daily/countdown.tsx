import { useEffect, useEffectEvent, useState } from "react";

interface Props {
  until: string;
  onReached: () => void;
}

const timeOfDay = (iso: string) =>
  new Date(iso).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });

export function Countdown({ until, onReached }: Props) {
  // Null on the server, which knows neither the reader's clock nor their time zone.
  const [seconds, setSeconds] = useState<number | null>(null);
  const tick = useEffectEvent(() => {
    const left = Math.ceil((Date.parse(until) - Date.now()) / 1000);
    setSeconds(Math.max(0, left));
    // The server's clock may be a little behind, so it is asked again now and then.
    if (left <= 0 && left % 5 === 0) onReached();
  });
  useEffect(() => {
    const timers = [setTimeout(() => tick()), setInterval(() => tick(), 1000)];
    return () => timers.forEach(clearTimeout);
  }, []);

  if (seconds === null) return <>A new word comes at midnight UTC.</>;
  return (
    <>
      Next word in{" "}
      <span className="tabular-nums">{new Date(seconds * 1000).toISOString().slice(11, 19)}</span>, at{" "}
      {timeOfDay(until)}.
    </>
  );
}
