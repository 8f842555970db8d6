// The instructor's page: start a lesson, or with a code run one.
import { type ReactNode, useState } from "react";
import { api } from "../../../store/api.ts";
import { beginCourse, stageAt } from "../../../study/lesson/course.ts";
import { READY_LESSONS, type ReadyLesson } from "../../../study/lesson/ready-lessons.ts";
import type { NewLesson, NewQuestion } from "../../../study/lesson/schema.ts";
import { counted } from "../../../study/words.ts";
import { Button, Disclosure, ErrorNotice, LinkButton, Notice, Page, useAction } from "../../controls/index.ts";
import { HostCommand } from "../../host-command.tsx";
import { type ServerLink, useServerLink } from "../../researcher/collect/use-server.ts";
import { rehearsalLink, rehearse } from "../projector/rehearsal.ts";
import { QuestionDialog } from "../question-dialog.tsx";
import { LessonDesk } from "./lesson-desk.tsx";
import { LessonList } from "./lesson-list.tsx";
import "./teach.css";

async function start(lesson: NewLesson): Promise<void> {
  const { code } = await api<{ code: string }>("POST", "lessons", { body: lesson });
  location.hash = `#/teach/${code}`;
}

function ReadyCard({ ready, hasPhones }: { ready: ReadyLesson; hasPhones: boolean }): ReactNode {
  const { id, summary, lesson } = ready;
  const starting = useAction(() => start(lesson));
  return (
    <article className="ui-card teach-card" aria-label={lesson.title}>
      <h2>{lesson.title}</h2>
      <p className="ui-muted">{summary}</p>
      <Disclosure title={`${counted(lesson.questions.length, "question")}, about ten minutes`}>
        <ol>
          {lesson.questions.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ol>
      </Disclosure>
      <ErrorNotice error={starting.error} />
      <div className="ui-row">
        {hasPhones && (
          <Button variant="primary" onPress={starting.run} isPending={starting.isPending}>
            Start
          </Button>
        )}
        <LinkButton href={rehearsalLink(id)} variant={hasPhones ? "plain" : "primary"}>
          Simulate a class
        </LinkButton>
      </div>
    </article>
  );
}

function WhyNoPhones({ phase }: ServerLink): ReactNode {
  if (phase === "no-server") {
    return (
      <Notice title="A simulated class stands in here.">
        Phones need a server. To teach with them, run <HostCommand /> on your own computer.
      </Notice>
    );
  }
  return (
    <Notice title="Sign in to teach with phones." actions={<LinkButton href="#/sign-in">Sign in</LinkButton>}>
      Until then, a simulated class stands in.
    </Notice>
  );
}

function LessonChooser({ link }: { link: ServerLink }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const hasPhones = link.isSignedIn;

  async function onAsk(question: NewQuestion): Promise<void> {
    const lesson: NewLesson = { format: 1, title: question.text, questions: [question] };
    if (hasPhones) return start(lesson);
    const course = beginCourse(lesson);
    rehearse({ ...course, stage: stageAt(course, course.lesson.questions[0].id) });
  }

  return (
    <Page
      title="Teach"
      lead="Put a question on the projector, and watch the class’s ranges stack up as they answer on their phones."
      actions={<Button onPress={() => setAsking(true)}>Ask your own question</Button>}
    >
      {!hasPhones && <WhyNoPhones {...link} />}
      <div className="teach-cards">
        {READY_LESSONS.map((ready) => (
          <ReadyCard key={ready.id} {...{ ready, hasPhones }} />
        ))}
      </div>
      {hasPhones && <LessonList />}
      {isAsking && (
        <QuestionDialog
          confirmLabel={hasPhones ? "Start" : "Simulate a class"}
          onAsk={onAsk}
          onClose={() => setAsking(false)}
        />
      )}
    </Page>
  );
}

export default function TeachPage({ code }: { code?: string }): ReactNode {
  const link = useServerLink();
  if (!link) return null;
  return code && link.phase !== "no-server" ? <LessonDesk key={code} code={code} /> : <LessonChooser link={link} />;
}
