import { type ReactNode, useEffect, useState } from "react";
import { useReading } from "./reading.ts";

const WARNING_SECONDS = 10;

/** Calls back whenever the time left passes a whole second, also after a device has slept. */
export function useTicks(deadline: number, onTick: () => void): void {
  useEffect(() => {
    if (deadline === Infinity) return undefined;
    let timer = 0;
    function wait(): void {
      const left = deadline - Date.now();
      timer = window.setTimeout(tick, left > 0 ? left % 1000 || 1000 : 0);
    }
    function tick(): void {
      const isOver = Date.now() >= deadline;
      onTick();
      if (!isOver) wait();
    }
    wait();
    return () => clearTimeout(timer);
  }, [deadline, onTick]);
}

export function Countdown({ deadline, longestMs }: { deadline: number; longestMs: number }): ReactNode {
  const { words } = useReading();
  const [, setNow] = useState(0);
  const [onTick] = useState(() => (): void => setNow(Date.now()));
  useTicks(deadline, onTick);
  const seconds = Math.max(0, Math.ceil(Math.min(deadline - Date.now(), longestMs) / 1000));
  const isShort = seconds <= Math.min(WARNING_SECONDS, longestMs / 2000);
  return (
    <span className="take-clock" data-short={isShort || undefined}>
      <span role="timer">
        <span className="take-soft">{words.timeLeft}</span>{" "}
        <bdi>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}</bdi>
      </span>
      <span className="visually-hidden" role="status">
        {isShort && words.timeAlmostUp}
      </span>
    </span>
  );
}
