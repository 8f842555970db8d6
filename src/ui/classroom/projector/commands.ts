// What a presenter can do, by button, key or clicker.
import { useEffect, useRef } from "react";
import { type Course, questionAt, stepFrom } from "../../../study/lesson/course.ts";
import type { Stage } from "../../../study/lesson/schema.ts";
import type { Room } from "./room.ts";

export interface Command {
  label: string;
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  /** Absent while there is nothing to do. */
  run?(): void;
}

/** Says what the next click will do. */
function nextLabel({ stage }: Course, next?: Stage): string {
  if (next?.slide !== stage.slide) return "Next";
  return next.reveal === "truth" ? "Show the true value" : "Show the answers";
}

export function stageCommands(room: Room, course: Course): Record<"back" | "next" | "toggle", Command> {
  const { stage, lesson } = course;
  const showing = (target?: Stage): Command["run"] => target && (() => room.show(target));
  const next = stepFrom(course, 1);
  const isHidden = stage.reveal === "nothing";
  const toggled: Stage | undefined = questionAt(lesson, stage.slide) && {
    ...stage,
    reveal: isHidden ? "answers" : "nothing",
  };
  return {
    back: { label: "Back", keys: ["pageup", "arrowleft"], run: showing(stepFrom(course, -1)) },
    next: { label: nextLabel(course, next), keys: ["pagedown", "arrowright"], run: showing(next) },
    // A clicker's button for a blank screen sends "b" or a full stop.
    toggle: { label: isHidden && toggled ? "Reveal" : "Hide", keys: ["h", "b", "."], run: showing(toggled) },
  };
}

function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const isWithin = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (isWithin("[role=dialog], [role=menu]")) return true;
  // No field needs the page keys, so a clicker goes on working after a setting was changed.
  if (key.startsWith("Page")) return false;
  return isWithin("input, select, textarea") || (key === " " && isWithin("button, summary"));
}

export function useKeys(commands: Command[]): void {
  const latest = useRef(commands);
  latest.current = commands;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const command = latest.current.find(({ keys }) => keys.includes(event.key.toLowerCase()));
      if (!command || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
      event.preventDefault();
      // A button that is held down must not run through the lesson and close its questions.
      if (!event.repeat) command.run?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
