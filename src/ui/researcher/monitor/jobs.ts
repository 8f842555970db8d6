import { jobsOf } from "../responses/jobs.ts";

export const jobs = jobsOf<typeof import("./monitor-jobs.ts")>("monitor");
