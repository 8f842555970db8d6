// The course of a lesson: its slides, and the steps through them that a clicker takes.
import { InputError } from "../input-error.ts";
import { LESSON_LIMITS, rangeQuestions } from "./questions.ts";
import type { Lesson, LessonQuestion, NewLesson, NewQuestion, Stage } from "./schema.ts";

export interface Course {
  lesson: Lesson;
  stage: Stage;
  /** The questions whose true value has been shown. They take no more answers. */
  closed: string[];
}

type Step = Pick<Stage, "slide" | "reveal">;

const FEWEST_FOR_MAP = 3;

export function beginCourse(lesson: NewLesson): Course {
  const questions = lesson.questions.map((question, index) => ({ ...question, id: `q${index + 1}` }));
  const stage: Stage = { slide: "join", reveal: "nothing", pace: "instructor", isLive: false, isEnded: false };
  return { lesson: { ...lesson, questions }, stage, closed: [] };
}

export function questionAt({ questions }: Pick<Lesson, "questions">, slide: string): LessonQuestion | undefined {
  return questions.find(({ id }) => id === slide);
}

function closingSlides(lesson: Lesson): string[] {
  const ranges = rangeQuestions(lesson);
  const estimates = ranges.filter(({ truth }) => truth !== undefined);
  const scales = new Set(ranges.map(({ min, max, unit, ends }) => JSON.stringify([min, max, unit, ends])));
  const slides = estimates.length > 1 ? ["score"] : ranges.length > 1 && scales.size === 1 ? ["overview"] : [];
  return ranges.length >= FEWEST_FOR_MAP ? [...slides, "map"] : slides;
}

export function slidesOf(lesson: Lesson): string[] {
  return ["join", ...lesson.questions.map(({ id }) => id), ...closingSlides(lesson)];
}

function stepsAt({ lesson, stage, closed }: Course, slide: string): Step[] {
  const question = questionAt(lesson, slide);
  if (!question) return [{ slide, reveal: "nothing" }];
  const reveals: Stage["reveal"][] = stage.isLive || closed.includes(slide) ? ["answers"] : ["nothing", "answers"];
  if (question.truth !== undefined) reveals.push("truth");
  return reveals.map((reveal) => ({ slide, reveal }));
}

/** The stage on coming to a slide. */
export function stageAt(course: Course, slide: string): Stage {
  return { ...course.stage, ...stepsAt(course, slide)[0] };
}

/** The stage one click on or back, or nothing at the lesson's ends. Going back never shows what was still hidden. */
export function stepFrom(course: Course, direction: 1 | -1): Stage | undefined {
  const { lesson, stage, closed } = course;
  const slides = slidesOf(lesson);
  const here = stepsAt(course, stage.slide);
  const withinSlide = here[here.findIndex(({ reveal }) => reveal === stage.reveal) + direction];
  if (withinSlide) return { ...stage, ...withinSlide };
  const slide: string | undefined = slides[slides.indexOf(stage.slide) + direction];
  if (slide === undefined) return undefined;
  return direction < 0 && closed.includes(slide) ? { ...stage, slide, reveal: "truth" } : stageAt(course, slide);
}

export function withStage(course: Course, stage: Stage): Course {
  const { lesson, closed } = course;
  if (!slidesOf(lesson).includes(stage.slide)) throw new InputError("The lesson has no such slide.");
  const closes = stage.reveal === "truth" && !closed.includes(stage.slide);
  if (closes && questionAt(lesson, stage.slide)?.truth === undefined) {
    throw new InputError("This slide has no true value.");
  }
  return { lesson, stage, closed: closes ? [...closed, stage.slide] : closed };
}

/** Puts a question after the one on screen, and goes there. */
export function withQuestion(course: Course, fields: NewQuestion): Course {
  const { lesson, stage } = course;
  const count = lesson.questions.length;
  if (count >= LESSON_LIMITS.questions) throw new InputError(`A lesson holds up to ${count} questions.`);
  const question = { ...fields, id: `q${count + 1}`, ...(lesson.poles && { isAside: true }) };
  const questions = [...lesson.questions];
  questions.splice(slidesOf(lesson).indexOf(stage.slide), 0, question);
  const longer = { ...course, lesson: { ...lesson, questions } };
  return { ...longer, stage: { ...stageAt(longer, question.id), isEnded: false } };
}
