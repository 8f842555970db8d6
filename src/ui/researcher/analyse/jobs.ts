import { jobsOf } from "../responses/jobs.ts";

export const analyseJobs = jobsOf<typeof import("./analyse-jobs.ts")>("analyse");
