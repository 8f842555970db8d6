// Made-up participants of a real questionnaire, as the events that they would have left.
import { scalesOf } from "../models/layout.ts";
import type { ModelSpec } from "../models/spec.ts";
import { Random } from "../stats/random.ts";
import { codebookOf } from "../study/codebook.ts";
import type { Answer, EventBody, SessionEvent } from "../study/events.ts";
import { languagesOf } from "../study/items.ts";
import { planPages } from "../study/plan.ts";
import type { ResponseTable } from "../study/response-table.ts";
import type { Question, Study } from "../study/schema.ts";
import { answerCarelessly, CARELESS_STYLES } from "./quality/careless.ts";
import { crossedTable, drawAnswers, valuesOf } from "./simulate.ts";
import { drawPersons, drawTruth } from "./truth.ts";

/** The items' parameters come from one seed, so that participants who are added later meet the same items. */
const ITEM_SEED = 1;
/** Nobody marks the full width, since that one person would stretch the axes of every chart. */
const DEMO_STYLES = CARELESS_STYLES.filter((style) => style !== "full width");
const SHARE_LEAVING = 0.07;
const HOURS_OF_COLLECTING = 72;
const HOUR_MS = 3_600_000;

function specsOf(study: Study): ModelSpec[] {
  const { items } = codebookOf([{ version: 1, study }]);
  const sliders = items.filter(({ kind }) => kind === "single" || kind === "dual");
  const keyed = items.filter(({ kind }) => kind === "accuracy");
  const specs: ModelSpec[] = [
    { model: "joint", times: true, priors: "default", items: sliders },
    { model: scalesOf({ items: keyed }).length > 2 ? "bfhm" : "uhm", times: true, priors: "default", items: keyed },
  ];
  return specs.filter((spec) => spec.items.length > 0);
}

/** Whether a study has items that a model can answer. */
export function canSimulate(study: Study): boolean {
  return specsOf(study).length > 0;
}

function answerIn(table: ResponseTable, row: number, item: Question): Answer {
  if (!("options" in item)) return item.kind === "dual" ? [table.lower[row], table.upper[row]] : table.value[row];
  const key = [item.correct ?? []].flat();
  const others = item.options.filter(({ id }) => !key.includes(id));
  const chosen = table.correct[row] ? key : [(others[row % others.length] ?? item.options[0]).id];
  return item.kind === "choice" ? chosen[0] : chosen;
}

function plantCareless(table: ResponseTable, random: Random): void {
  const { items, participants } = table;
  for (const [turn, style] of DEMO_STYLES.entries()) {
    const person = Math.floor(((turn + 0.5) * participants.length) / DEMO_STYLES.length);
    answerCarelessly(
      table,
      items.map((_, item) => person * items.length + item),
      style,
      random,
    );
  }
}

/**
 * One session of version 1 for each id, finished at `endAt`. Only the items that a model reads are answered.
 * `lifelike` sessions are spread over the days before, and a few of them are careless or end early.
 */
export function simulateSessions(
  study: Study,
  ids: string[],
  seed: number,
  endAt: number,
  { lifelike = false } = {},
): SessionEvent[][] {
  const random = new Random(seed, 1);
  const cells = new Map<string, { table: ResponseTable; column: number }>();
  for (const spec of specsOf(study)) {
    const truth = drawTruth(spec, [], new Random(ITEM_SEED));
    drawPersons(spec, ids, truth, random);
    const table = drawAnswers(spec, crossedTable(ids, spec.items, random), valuesOf(truth), random);
    if (lifelike) plantCareless(table, random);
    for (const [column, { id }] of spec.items.entries()) cells.set(id, { table, column });
  }
  const [language] = languagesOf(study);
  return ids.map((session, person) => {
    const orderSeed = Math.floor(random.uniform() * 2 ** 32);
    const condition = study.conditions?.[person % study.conditions.length];
    const answers = planPages(study, orderSeed, condition)
      .flatMap((page) => page.items)
      .flatMap((item) => {
        const cell = cells.get(item.id);
        if (!cell) return [];
        const row = person * cell.table.items.length + cell.column;
        return [
          { item: item.id, answer: answerIn(cell.table, row, item as Question), ms: Math.round(cell.table.rtMs[row]) },
        ];
      });
    const events: SessionEvent[] = [];
    const hoursAgo = lifelike ? 1 + HOURS_OF_COLLECTING * (1 - (person + random.uniform()) / ids.length) : 0;
    let at = endAt - Math.round(hoursAgo * HOUR_MS) - answers.reduce((total, { ms }) => total + ms, 0);
    const add = (body: EventBody): number =>
      events.push({ session, writer: "simulation", seq: events.length, step: events.length, at, ...body });
    add({
      type: "start",
      format: 1,
      study: study.id,
      version: 1,
      seed: orderSeed,
      language,
      ...(condition && { condition }),
    });
    if (study.consent) add({ type: "consent", agreed: true });
    for (const [k, { item, answer, ms }] of answers.entries()) {
      const timing = { shownAt: at, submitMs: ms, hiddenMs: 0 };
      at += ms;
      add({ type: "answer", item, position: k + 1, answer, timing });
    }
    add({ type: "finish" });
    const leavesEarly = lifelike && random.uniform() < SHARE_LEAVING;
    return leavesEarly ? events.slice(0, Math.floor(random.between(1, events.length - 1))) : events;
  });
}
