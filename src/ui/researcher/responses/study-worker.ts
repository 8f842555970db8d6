// The worker that holds one study's responses and runs the pages' jobs on them. Its name is the study's id.
import { expose } from "comlink";
import { StudyResponses } from "../../../store/responses.ts";
import "./signals.ts";

type JobModule = Record<string, (responses: StudyResponses, ...args: unknown[]) => unknown>;

export interface Ran {
  result: unknown;
  /** The job's own time, without the wait for the responses to be read. */
  workMs: number;
}

const modules = import.meta.glob<JobModule>("../*/*-jobs.ts");
const responses = new StudyResponses(self.name);
responses.follow();

const api = {
  async run(folder: string, name: string, ...args: unknown[]): Promise<Ran> {
    const [jobs] = await Promise.all([modules[`../${folder}/${folder}-jobs.ts`](), responses.refresh()]);
    const began = performance.now();
    const result = await jobs[name](responses, ...args);
    return { result, workMs: performance.now() - began };
  },
  onChange(listener: () => void): void {
    responses.subscribe(() => listener());
  },
};

export type StudyWorker = typeof api;
expose(api);
