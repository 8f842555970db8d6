// The worker that holds one study's responses and runs the pages' jobs on them. Its name is the study's id.
import { expose } from "comlink";
import { StudyResponses } from "../../../store/responses.ts";
import "./signals.ts";

type JobModule = Record<string, (responses: StudyResponses, ...args: unknown[]) => unknown>;

const modules = import.meta.glob<JobModule>("../*/*-jobs.ts");
const responses = new StudyResponses(self.name);
responses.follow();

const api = {
  async run(folder: string, name: string, ...args: unknown[]): Promise<unknown> {
    const [jobs] = await Promise.all([modules[`../${folder}/${folder}-jobs.ts`](), responses.refresh()]);
    return jobs[name](responses, ...args);
  },
  onChange(listener: () => void): void {
    responses.subscribe(() => listener());
  },
};

export type StudyWorker = typeof api;
expose(api);
