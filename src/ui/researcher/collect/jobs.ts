import { jobsOf } from "../responses/jobs.ts";

export const jobs = jobsOf<typeof import("./collect-jobs.ts")>("collect");
