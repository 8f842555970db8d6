// Keeps estimates current: scores each changed person at once against the last fit, and refits in the background.
import { scoresOf } from "../../../analysis/describe/estimates.ts";
import { choiceKey, type ModelChoice, modelChoices } from "../../../analysis/describe/model-choices.ts";
import type { Fit, FitProgress, Scores } from "../../../analysis/fit-result.ts";
import { scorePersons } from "../../../analysis/score.ts";
import { convergenceSentence } from "../../../report/findings/convergence.ts";
import type { Change, StudyResponses } from "../../../store/responses.ts";
import { analysedRows } from "../../../study/response-table.ts";
import { takingTurns } from "../responses/turns.ts";
import { currentFit, firstLook, latestFit, runKind } from "./current-fit.ts";
import { byRecency, describeLatest } from "./latest-person.ts";
import type { LiveUpdate } from "./live-state.ts";

/** Few enough that a new answer never waits long behind a crowd that has just been synced. */
const SCORED_AT_ONCE = 8;
/** Refits rest as long as they ran, so that they take at most half of the machine's time, within these bounds. */
const REST_MS = { least: 1500, most: 20_000 };

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class Estimator {
  private fit?: Fit;
  /** Everyone who is on the page. */
  private shown = new Set<string>();
  /** Changed since the running or last fit began, the most recent last. */
  private readonly unfitted = new Set<string>();
  private unscored: string[] = [];
  private isScoring = false;
  private isStale = true;
  private wake = (): void => {};
  private refitting = new AbortController();

  constructor(
    private readonly responses: StudyResponses,
    private readonly choice: ModelChoice | undefined,
    private readonly send: (update: LiveUpdate) => void,
  ) {}

  /** Runs until `signal` aborts. */
  async follow(signal: AbortSignal): Promise<void> {
    const unsubscribe = this.responses.subscribe((change) => this.notice(change));
    signal.addEventListener("abort", () => {
      unsubscribe();
      this.unscored = [];
      this.restart();
    });
    const earlier = latestFit(this.choice);
    if (earlier) {
      this.show(earlier);
      this.removeAbsent();
    }
    while (!signal.aborted) {
      if (!this.isStale) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        continue;
      }
      const began = performance.now();
      await this.refit();
      const rest = Math.min(REST_MS.most, Math.max(REST_MS.least, performance.now() - began));
      if (this.fit && !this.refitting.signal.aborted) await sleep(rest);
    }
    unsubscribe();
  }

  private restart(): void {
    this.refitting.abort();
    this.wake();
  }

  private notice(change: Change): void {
    this.isStale = true;
    if (change === "all") {
      this.removeAbsent();
      this.restart();
      return;
    }
    for (const id of change) {
      this.unfitted.delete(id);
      this.unfitted.add(id);
    }
    this.unscored = [...new Set([...this.unscored.filter((id) => !change.includes(id)), ...change])];
    this.scoreWaiting().catch((error) => this.fail(error));
    this.wake();
  }

  /** Excluded and deleted people leave the page now, however long the refit takes. */
  private removeAbsent(): void {
    const { table } = this.responses;
    const present = new Set(analysedRows(table).map((row) => table.participant[row]));
    const ids = new Set([...present].map((person) => table.participants[person]));
    const participants = [...this.shown].filter((id) => !ids.has(id));
    for (const id of participants) this.shown.delete(id);
    if (participants.length > 0) this.send({ type: "removed", participants });
  }

  private scoreNext(fit: Fit): Scores {
    // Half the draws give a provisional estimate nearly as well, in half the time.
    const calibration = { ...fit.calibration, draws: fit.calibration.draws.filter((_, at) => at % 2 === 0) };
    const scores = scorePersons(calibration, this.responses.tableOf(this.unscored.splice(-SCORED_AT_ONCE)));
    for (const id of scores.participants) this.shown.add(id);
    return scores;
  }

  private latestOf({ participants }: Scores, recency: number[]): ReturnType<typeof describeLatest> | undefined {
    const id = participants[recency[0]];
    return this.responses.sessions.has(id) ? describeLatest(this.responses.tableOf([id]), id) : undefined;
  }

  private async scoreWaiting(): Promise<void> {
    if (this.isScoring) return;
    this.isScoring = true;
    try {
      while (this.fit && this.unscored.length > 0) {
        const isNewest = this.unscored.at(-1) === [...this.unfitted].at(-1);
        const scores = this.scoreNext(this.fit);
        const latest = isNewest ? this.latestOf(scores, byRecency(this.responses, scores.participants)) : undefined;
        if (scores.participants.length > 0) this.send({ type: "scored", scores, latest });
        if (this.unscored.length > 0) await sleep(20);
      }
    } finally {
      this.isScoring = false;
    }
  }

  /** Those who answered while the fit ran are scored against it before it is shown, so that nobody steps back. */
  private show(fit: Fit): void {
    this.fit = fit;
    this.shown = new Set(fit.participants);
    this.unscored = [...this.unfitted];
    const { spec, participants, converged, notes } = fit;
    const { model, times } = spec;
    const run = runKind(fit);
    const facts = {
      model,
      times,
      participants: participants.length,
      converged,
      run,
      notes: run === "full" ? notes : [],
      convergence:
        run === "full" || converged ? convergenceSentence(fit) : "This run was kept short, and has not converged.",
    };
    const scores = scoresOf(fit);
    const recency = byRecency(this.responses, participants);
    const provisional = this.unscored.length > 0 ? this.scoreNext(fit) : undefined;
    const latest = provisional?.participants.length
      ? this.latestOf(provisional, byRecency(this.responses, provisional.participants))
      : this.latestOf(scores, recency);
    this.send({ type: "fitted", scores, facts, recency, latest, provisional });
  }

  private async refit(): Promise<void> {
    this.isStale = false;
    this.unfitted.clear();
    this.refitting = new AbortController();
    const { signal } = this.refitting;
    try {
      const giveWay = takingTurns();
      const { table } = this.responses;
      await giveWay();
      const choices = modelChoices(table);
      await giveWay();
      signal.throwIfAborted();
      this.send({ type: "choices", choices });
      if (choices.length === 0) {
        this.fit = undefined;
        return;
      }
      const wanted = this.choice && choiceKey(this.choice);
      const choice = choices.find((each) => choiceKey(each) === wanted);
      const onProgress = (progress: FitProgress): void => this.send({ type: "progress", progress });
      onProgress({ stage: "warming up", fraction: 0 });
      const request = { choice, signal, onProgress };
      if (!this.fit) {
        this.show(await firstLook(table, request));
        await this.scoreWaiting();
      }
      this.show(await currentFit(table, { ...request, inBackground: true }));
      await this.scoreWaiting();
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.send({ type: "failed", message: error instanceof Error ? error.message : String(error) });
  }
}
