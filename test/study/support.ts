import { parseEvent } from "../../src/study/events.ts";

export const dual = (id, fields = {}) => ({ kind: "dual", id, text: `Statement ${id}`, ...fields });
export const single = (id, fields = {}) => ({ kind: "single", id, text: `Statement ${id}`, ...fields });
export const choice = (id, fields = {}) => ({
  kind: "choice",
  id,
  text: `Question ${id}`,
  options: ["a", "b", "c"].map((option) => ({ id: option, text: option })),
  ...fields,
});

export function studyOf(items, fields = {}, block = {}) {
  return { format: 1, id: "trial", title: "Trial", blocks: [{ id: "main", items, ...block }], ...fields };
}

export function answer(item, value, fields = {}) {
  const timing = { shownAt: 1000, submitMs: 1500, hiddenMs: 0, ...fields.timing };
  return { type: "answer", item, position: 1, answer: value, ...fields, timing };
}

/** One tab's events: a start, then `bodies`. */
export function session(id, bodies, start = {}) {
  const first = { type: "start", format: 1, study: "trial", version: 1, seed: 7, language: "en", ...start };
  return [first, ...bodies].map((body, seq) =>
    parseEvent({ session: id, writer: "w", seq, step: seq, at: 2500, ...body }),
  );
}
