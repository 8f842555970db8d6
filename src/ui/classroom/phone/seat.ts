// A student's place in a lesson: what the phone sees of it, and the answers on their way.
import { createStore, type StoreApi } from "zustand/vanilla";
import { api, type Refused, refusalOf } from "../../../store/api.ts";
import { randomSecret } from "../../../store/random-id.ts";
import type { GivenAnswer, StudentView } from "../../../study/lesson/messages.ts";
import { follow, isPassing, lessonPath, pauseAfter } from "../follow.ts";
import { keep, recall } from "../kept.ts";

/** What outlasts a reload. Each list holds at most one answer to an item. */
interface Kept {
  secret: string;
  counted: GivenAnswer[];
  unsent: GivenAnswer[];
  /** The items whose answers reached the server after their question had closed. */
  late: string[];
}

export interface SeatState extends Kept {
  view?: StudentView;
  isLost: boolean;
  refused?: Refused;
}

const SEND_PATIENCE_MS = 8000;

export function answerTo({ unsent, counted }: Kept, item: string): number[] | undefined {
  return [...unsent, ...counted].find((answer) => answer.item === item)?.values;
}

const replacing = (list: GivenAnswer[], newer: GivenAnswer[]): GivenAnswer[] => [
  ...list.filter(({ item }) => !newer.some((answer) => answer.item === item)),
  ...newer,
];

export class Seat {
  readonly store: StoreApi<SeatState>;
  private isSending = false;

  constructor(private readonly code: string) {
    const secret = randomSecret();
    const kept = recall<Kept>("localStorage", `lesson-${code}`) ?? { secret, counted: [], unsent: [], late: [] };
    this.store = createStore<SeatState>(() => ({ ...kept, isLost: false }));
  }

  attend(stop: AbortSignal): void {
    const poll = async (isAfresh: boolean, signal: AbortSignal): Promise<void> => {
      if (!this.store.getState().view) await this.join(signal);
      const revision = isAfresh ? 0 : this.store.getState().view?.revision;
      const { view } = await this.call<{ view?: StudentView }>("GET", `view?revision=${revision}`, { signal });
      if (view) this.store.setState({ view, isLost: false });
    };
    const onLost = (): void => this.store.setState({ isLost: true });
    follow({ poll, onLost, onRefused: (refused) => this.store.setState({ refused }) }, stop);
    this.send();
  }

  answer(item: string, values: number[]): void {
    const { unsent, counted, late } = this.store.getState();
    const turn = Math.max(Date.now(), ...[...unsent, ...counted].map((answer) => answer.turn + 1));
    this.update({ unsent: replacing(unsent, [{ item, values, turn }]), late: late.filter((other) => other !== item) });
    this.send();
  }

  private call<Reply>(method: string, path: string, call: Parameters<typeof api>[2]): Promise<Reply> {
    return api(method, `${lessonPath(this.code)}/${path}`, { ...call, token: this.store.getState().secret });
  }

  private update(change: Partial<Kept>): void {
    this.store.setState(change);
    const { secret, counted, unsent, late } = this.store.getState();
    keep("localStorage", `lesson-${this.code}`, { secret, counted, unsent, late });
  }

  /** Joining again changes nothing, as long as the secret is kept. */
  private async join(signal?: AbortSignal): Promise<void> {
    this.update({});
    await this.call("POST", "students", { signal });
  }

  private async sendOnce(): Promise<void> {
    const answers = this.store.getState().unsent;
    const call = { body: { answers }, patienceMs: SEND_PATIENCE_MS };
    const receipt = await this.call<{ late: string[] }>("POST", "answers", call).catch(async (error) => {
      // A server that was restored from a backup may not know this phone.
      if (refusalOf(error) !== "token") throw error;
      await this.join();
      return this.call<{ late: string[] }>("POST", "answers", call);
    });
    const { unsent, counted, late } = this.store.getState();
    const inTime = answers.filter(({ item }) => !receipt.late.includes(item));
    this.update({
      unsent: unsent.filter((answer) => !answers.includes(answer)),
      counted: replacing(counted, inTime),
      late: [...late, ...receipt.late],
    });
  }

  private async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let failures = 0; this.store.getState().unsent.length > 0; ) {
      try {
        await this.sendOnce();
      } catch (error) {
        if (!isPassing(error)) {
          this.store.setState({ refused: error as Refused });
          break;
        }
        await pauseAfter(failures++);
      }
    }
    this.isSending = false;
  }
}
