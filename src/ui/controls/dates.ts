// Moments as the researcher's pages write them: in English like the rest, and with the month as a word.
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const DAY_AND_TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function dateOnly(at: number): string {
  return DAY.format(at);
}

/** A dash where the moment is unknown. */
export function dateAndTime(at: number): string {
  return Number.isNaN(at) ? "–" : DAY_AND_TIME.format(at);
}
