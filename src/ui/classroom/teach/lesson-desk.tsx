// Runs one lesson from the instructor's own computer: the slide in small, its note, and the settings.
import { type ReactNode, useState } from "react";
import { type Course, questionAt, slidesOf, stageAt } from "../../../study/lesson/course.ts";
import { counted } from "../../../study/words.ts";
import {
  Button,
  Checkbox,
  EmptyState,
  LinkButton,
  Notice,
  Page,
  RadioGroup,
  Select,
  Waiting,
} from "../../controls/index.ts";
import { HostCommand } from "../../host-command.tsx";
import { appAddresses } from "../../researcher/collect/use-server.ts";
import { stageCommands, useKeys } from "../projector/commands.ts";
import { rehearse } from "../projector/rehearsal.ts";
import { type Board, type Room, useRoom } from "../projector/room.ts";
import { ServerRoom } from "../projector/server-room.ts";
import { useClassMap } from "../projector/use-class-map.ts";
import { QuestionDialog } from "../question-dialog.tsx";
import { forTyping, joinLink, outsideAddress } from "../slides/entrance.tsx";
import { Screen } from "../slides/screen.tsx";
import { inWords } from "../wording.ts";
import { LessonActions } from "./lesson-actions.tsx";

const PACES = [
  { value: "instructor", label: "At my pace" },
  { value: "own", label: "At their own pace" },
] as const;

const SLIDE_NAMES: Record<string, string> = {
  join: "Joining",
  overview: "All questions side by side",
  score: "True values caught",
  map: "The class map",
};

interface Props {
  room: Room;
  board: Board;
}

function Settings({ room, board }: Props): ReactNode {
  const { course } = board;
  const { lesson, stage } = course;
  const addresses = appAddresses(board.entrance);
  const slides = slidesOf(lesson).map((value, index) => ({
    value,
    label: SLIDE_NAMES[value] ?? `${index}. ${questionAt(lesson, value)?.text}`,
  }));
  return (
    <>
      <Select
        label="Slide"
        options={slides}
        value={stage.slide}
        onChange={(slide) => room.show(stageAt(course, slide))}
      />
      <RadioGroup
        label="Students answer"
        options={PACES}
        value={stage.pace}
        onChange={(pace) => room.show({ ...stage, pace })}
      />
      <Checkbox
        label="Show answers as they arrive"
        description="From the next question on. Early answers can sway later ones."
        value={stage.isLive}
        onChange={(isLive) => room.show({ ...stage, isLive })}
      />
      {addresses.length > 1 && (
        <Select
          label="Network address"
          description="Choose the network that the phones are on."
          options={addresses.map((value) => ({ value, label: value }))}
          value={outsideAddress(board) ?? ""}
          onChange={(address) => room.show({ ...stage, address })}
        />
      )}
    </>
  );
}

function Note({ course }: { course: Course }): ReactNode {
  const question = questionAt(course.lesson, course.stage.slide);
  if (!question?.note && question?.truth === undefined) return null;
  return (
    <Notice tone="plain" title="For you only.">
      {question.truth !== undefined && `The true value is ${inWords([question.truth], question)}. `}
      {question.note}
    </Notice>
  );
}

function Desk({ room, board, code, isLost }: Props & { code: string; isLost?: boolean }): ReactNode {
  const { course, joined } = board;
  const mapProblem = useClassMap(room);
  const [isAsking, setAsking] = useState(false);
  const { back, next, toggle } = stageCommands(room, course);
  useKeys([back, next, toggle]);
  const link = joinLink(board);
  const turnout = `${counted(joined, "student")} ${joined === 1 ? "has" : "have"} joined`;
  const lead = course.stage.isEnded
    ? `This lesson has ended, with ${counted(joined, "student")}.`
    : `${turnout}${link ? ` at ${forTyping(link)}` : ""}.`;
  return (
    <Page title={course.lesson.title} lead={lead} actions={<LessonActions {...{ room, board, code }} />}>
      {(isLost || !link) && (
        <Notice
          tone="caution"
          title={isLost ? "The server cannot be reached." : "Phones cannot reach this computer yet."}
          actions={<Button onPress={() => rehearse(course)}>Simulate a class</Button>}
        >
          {isLost ? (
            "The lesson goes on where it was as soon as the server is back."
          ) : (
            <>
              Connect it to their network, and restart Leeway with <HostCommand />. This lesson is kept.
            </>
          )}
        </Notice>
      )}
      <div className="teach-desk">
        <section className="teach-preview" aria-label="On the projector">
          <Screen {...{ board, mapProblem, isLost }} />
        </section>
        <div className="ui-stack">
          <div className="ui-row">
            {[back, next, toggle].map(({ label, keys, run }) => (
              <Button key={keys[0]} onPress={run} isDisabled={!run}>
                {label}
              </Button>
            ))}
          </div>
          <Note course={course} />
          <Settings {...{ room, board }} />
          <Button onPress={() => setAsking(true)}>Ask a question</Button>
        </div>
      </div>
      <p className="ui-muted ui-small">
        A clicker, or the left and right arrows, step through the lesson here and on the projector. H hides or reveals
        the answers.
      </p>
      {isAsking && (
        <QuestionDialog
          confirmLabel="Ask it now"
          onAsk={(question) => room.ask(question)}
          onClose={() => setAsking(false)}
        />
      )}
    </Page>
  );
}

export function LessonDesk({ code }: { code: string }): ReactNode {
  const { room, board, isLost, refused } = useRoom(() => new ServerRoom(code));
  if (refused) {
    const [title, href, label] =
      refused.refusal === "sign-in"
        ? ["Sign in to run this lesson", "#/sign-in", "Sign in"]
        : [refused.message, "#/teach", "Go to your lessons"];
    return (
      <Page title="Teach">
        <EmptyState title={title} actions={<LinkButton href={href}>{label}</LinkButton>} />
      </Page>
    );
  }
  if (!board) return <Waiting label={isLost ? "The server cannot be reached. Trying again" : "Opening the lesson"} />;
  return <Desk {...{ room, board, code, isLost }} />;
}
