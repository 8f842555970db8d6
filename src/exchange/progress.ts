/** Told how far a job has come, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

export const ignoreProgress: OnProgress = () => {};

/** The progress of one part of a job, which takes up the stretch from `from` to `to` of the whole. */
export function partOf(onProgress: OnProgress, from: number, to: number): OnProgress {
  return (fraction) => onProgress(from + fraction * (to - from));
}
