// A lesson, and the phones and projectors that call it, for tests and benchmarks.
import { Caller, randomId } from "./client.js";

export const question = (fields) => ({ text: "How much?", ask: "range", min: 0, max: 100, step: 1, ...fields });

export const lessonOf = (...questions) => ({ format: 1, title: "Test lesson", questions: questions.map(question) });

export const stageOf = (fields) => ({
  slide: "q1",
  reveal: "nothing",
  pace: "instructor",
  isLive: false,
  isEnded: false,
  ...fields,
});

export class Student extends Caller {
  turn = 0;

  constructor(url, code) {
    super(url);
    this.path = `lessons/${code}`;
    this.headers["leeway-token"] = randomId();
  }

  async join() {
    await this.must("POST", `${this.path}/students`);
    return this;
  }

  answer(item, values, turn = ++this.turn) {
    return this.call("POST", `${this.path}/answers`, { answers: [{ item, values, turn }] });
  }

  /** With a revision, waits for a later one. */
  async view(revision = 0) {
    return (await this.must("GET", `${this.path}/view?revision=${revision}`)).view;
  }
}

export class Projector extends Caller {
  constructor(url, code) {
    super(url);
    this.path = `lessons/${code}`;
  }

  async pair(researcher) {
    const link = await researcher.must("POST", `${this.path}/projector-link`);
    this.headers["leeway-token"] = (await this.must("POST", `${this.path}/projector`, link)).token;
    return this;
  }

  show(fields) {
    return this.must("PUT", `${this.path}/stage`, stageOf(fields));
  }

  /** With a cursor, waits for a change. */
  async board(cursor = 0) {
    return (await this.must("GET", `${this.path}/board?cursor=${cursor}`)).update;
  }
}

export async function startLesson({ url, researcher }, lesson) {
  const { code } = await researcher.must("POST", "lessons", lesson);
  const projector = await new Projector(url, code).pair(researcher);
  return { code, projector, student: () => new Student(url, code).join() };
}
