// A lesson on the server. A click shows at once, and reaches the server in its turn.
import { createStore } from "zustand/vanilla";
import { withAnswers } from "../../../analysis/classroom/class-table.ts";
import { api, type Refused } from "../../../store/api.ts";
import { type Course, withStage } from "../../../study/lesson/course.ts";
import type { BoardUpdate, ClassMap } from "../../../study/lesson/messages.ts";
import type { NewQuestion, Stage } from "../../../study/lesson/schema.ts";
import { follow, isPassing, lessonPath, pauseAfter } from "../follow.ts";
import type { Board, Room, RoomState } from "./room.ts";

/** Answers that come in a rush are drawn together. */
const REST_MS = 50;
const CLICK_PATIENCE_MS = 5000;

interface Click {
  stage: Stage;
  /** Once the server has it: the cursor from which the board shows it. */
  cursor?: number;
}

export class ServerRoom implements Room {
  readonly store = createStore<RoomState>(() => ({}));
  private confirmed?: Board;
  private cursor = 0;
  private clicks: Click[] = [];
  private sending = Promise.resolve();
  private stop?: AbortSignal;

  /** Without a projector's token, the researcher's sign-in counts. */
  constructor(
    private readonly code: string,
    private readonly token?: string,
  ) {}

  open(stop: AbortSignal): void {
    this.stop = stop;
    const poll = async (isAfresh: boolean, signal: AbortSignal): Promise<void> => {
      const path = `board?cursor=${isAfresh ? 0 : this.cursor}`;
      const { update } = await this.call<{ update?: BoardUpdate }>("GET", path, { signal });
      if (update) this.take(update, isAfresh ? undefined : this.confirmed);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    };
    const onLost = (): void => this.store.setState({ isLost: true });
    follow({ poll, onLost, onRefused: (refused) => this.store.setState({ refused }) }, stop);
  }

  show(stage: Stage): void {
    const click = { stage };
    this.clicks.push(click);
    this.publish();
    this.sending = this.sending.then(() => this.send(click));
  }

  async ask(question: NewQuestion): Promise<void> {
    // Its place depends on the clicks before it.
    if (!this.store.getState().isLost) await this.sending;
    await this.call("POST", "questions", { body: question });
  }

  async shareMap(map: ClassMap): Promise<void> {
    await this.call("PUT", "map", { body: map });
  }

  private call<Reply>(method: string, path: string, call: Parameters<typeof api>[2]): Promise<Reply> {
    return api(method, `${lessonPath(this.code)}/${path}`, { ...call, token: this.token });
  }

  private take({ cursor, joined, answers, course, map, addresses }: BoardUpdate, before?: Board): void {
    this.cursor = cursor;
    this.confirmed = {
      course: (course ?? before?.course) as Course,
      map: map ?? before?.map,
      joined,
      answers: withAnswers(before?.answers ?? new Map(), answers),
      basis: before && answers.length === 0 ? before.basis : cursor,
      entrance: { code: this.code, addresses },
    };
    this.store.setState({ isLost: false });
    this.publish();
  }

  private publish(): void {
    if (!this.confirmed) return;
    this.clicks = this.clicks.filter(({ cursor = Infinity }) => cursor > this.cursor);
    const course = this.clicks.reduce((course, { stage }) => withStage(course, stage), this.confirmed.course);
    this.store.setState({ board: { ...this.confirmed, course } });
  }

  /** Each click is sent, not only the last, since one that showed a true value closes its question. */
  private async send(click: Click): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        const call = { body: click.stage, patienceMs: CLICK_PATIENCE_MS };
        click.cursor = (await this.call<{ cursor: number }>("PUT", "stage", call)).cursor;
        return this.publish();
      } catch (error) {
        if (!isPassing(error)) return this.store.setState({ refused: error as Refused });
        if (this.stop?.aborted) return;
        await pauseAfter(failures);
      }
    }
  }
}
