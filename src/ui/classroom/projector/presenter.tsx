// The projector: the slide, the keys, and a bar of buttons that shows while the mouse moves.
import { type ReactNode, useEffect, useState } from "react";
import { Button, LinkButton } from "../../controls/index.ts";
import { QuestionDialog } from "../question-dialog.tsx";
import { Screen } from "../slides/screen.tsx";
import { type Command, stageCommands, useKeys } from "./commands.ts";
import { rehearse } from "./rehearsal.ts";
import type { Board, Room } from "./room.ts";
import { useClassMap } from "./use-class-map.ts";

const BAR_MS = 3000;

/** True at first, and for a while after each movement of a mouse or finger. */
function usePointerActivity(): boolean {
  const [isActive, setActive] = useState(true);
  useEffect(() => {
    const leaving = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function onActivity(): void {
      setActive(true);
      clearTimeout(timer);
      timer = setTimeout(setActive, BAR_MS, false);
    }
    onActivity();
    for (const type of ["pointermove", "pointerdown"]) addEventListener(type, onActivity, { signal: leaving.signal });
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, []);
  return isActive;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

interface Props {
  room: Room;
  board: Board;
  isLost?: boolean;
  /** The instructor's page, where this browser can open it. */
  exit?: string;
}

export function Presenter({ room, board, isLost, exit }: Props): ReactNode {
  const { course, entrance } = board;
  const { stage } = course;
  const mapProblem = useClassMap(room);
  const isActive = usePointerActivity();
  const [isAsking, setAsking] = useState(false);
  // The address covers the slide only until the lesson moves on.
  const step = `${stage.slide} ${stage.reveal}`;
  const [addressAt, setAddressAt] = useState<string>();
  if (addressAt !== undefined && addressAt !== step) setAddressAt(undefined);

  const { back, next, toggle } = stageCommands(room, course);
  const pace = stage.pace === "own" ? "instructor" : "own";
  const withPhones: Command[] = [
    {
      label: addressAt ? "Hide the address" : "Address",
      keys: ["a"],
      run: () => setAddressAt(addressAt ? undefined : step),
    },
    { label: pace === "own" ? "Own pace" : "My pace", keys: ["p"], run: () => room.show({ ...stage, pace }) },
  ];
  const others: Command[] = [
    toggle,
    { label: "Question", keys: ["q"], run: () => setAsking(true) },
    ...(entrance ? withPhones : []),
    // A clicker's button for starting a slide show sends F5.
    { label: "Full screen", keys: ["f", "f5"], run: toggleFullScreen },
  ];
  // Nothing scrolls here, so the keys for scrolling step too.
  useKeys([
    { ...back, keys: [...back.keys, "arrowup"] },
    { ...next, keys: [...next.keys, "arrowdown", " "] },
    ...others,
  ]);

  return (
    <main className="projector" data-idle={(!isActive && !isAsking) || undefined}>
      <title>{`${course.lesson.title} · Leeway`}</title>
      <Screen {...{ board, mapProblem, isLost }} showsAddress={addressAt !== undefined} />
      <nav className="projector-bar" aria-label="Presenter">
        <Button small onPress={back.run} isDisabled={!back.run}>
          {back.label}
        </Button>
        <Button small variant="primary" onPress={next.run} isDisabled={!next.run}>
          {next.label}
        </Button>
        {others.map(({ label, keys: [key], run }) => (
          <Button key={key} small onPress={run} isDisabled={!run}>
            {label} <kbd>{key.toUpperCase()}</kbd>
          </Button>
        ))}
        {entrance && (
          <Button small variant={isLost ? "primary" : "plain"} onPress={() => rehearse(course)}>
            Simulate a class
          </Button>
        )}
        {exit && (
          <LinkButton small variant="quiet" href={exit}>
            Leave
          </LinkButton>
        )}
      </nav>
      {isAsking && (
        <QuestionDialog
          isPublic
          confirmLabel="Ask it now"
          onAsk={(question) => room.ask(question)}
          onClose={() => setAsking(false)}
        />
      )}
    </main>
  );
}
