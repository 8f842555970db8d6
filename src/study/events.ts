// A session is an append-only list of these events. Everything else is derived from them.
import { z } from "zod";
import { id, language } from "./fields.ts";
import { InputError } from "./input-error.ts";
import { findItem, isQuestion, languagesOf } from "./items.ts";
import { kindOf } from "./kinds/index.ts";
import { LIMITS } from "./limits.ts";
import type { Study } from "./schema.ts";

const count = z.int().min(0).max(LIMITS.eventsPerSession);
const milliseconds = z.number().min(0);
const wallClock = z.number().min(0).max(8e15);
const parameter = z.string().max(LIMITS.parameterLength);
const randomId = z.string().regex(/^[\w-]{1,64}$/);

const key = {
  session: randomId,
  /** One tab on one device. */
  writer: randomId,
  /** Counts the writer's events from 0, without gaps. */
  seq: count,
  /** One more than the highest step that the writer knew. It orders events even where clocks are wrong. */
  step: count,
  at: wallClock,
};

/** A point, a Likert point or a number; a range; an option's id or a text; several options' ids. */
const answer = z.union([
  z.number(),
  z.tuple([z.number(), z.number()]),
  z.string().max(LIMITS.answerLength),
  z.array(id).max(LIMITS.options),
]);

/** Durations run from the item's first paint. */
const timing = z.strictObject({
  shownAt: wallClock,
  submitMs: milliseconds,
  hiddenMs: milliseconds,
  firstTouchMs: milliseconds.optional(),
  lastMoveMs: milliseconds.optional(),
  /** For each handle, how many gestures moved it. */
  moves: z.array(z.int().min(0)).max(2).optional(),
  input: z.enum(["mouse", "touch", "pen", "keyboard"]).optional(),
  widthPx: z.number().min(0).optional(),
  /** The item had been on screen before, as after a reload. */
  reshown: z.literal(true).optional(),
});

/** `study`, `block:<id>` or `item:<id>`. */
const timer = z.string().max(140);

const eventSchema = z.discriminatedUnion("type", [
  z.strictObject({
    ...key,
    type: z.literal("start"),
    format: z.literal(1),
    study: randomId,
    version: z.int().min(1),
    seed: z.uint32(),
    language,
    condition: id.optional(),
    panelId: parameter.min(1).optional(),
    parameters: z
      .array(z.tuple([parameter, parameter]))
      .max(LIMITS.parameters + 2)
      .optional(),
  }),
  z.strictObject({ ...key, type: z.literal("language"), language }),
  z.strictObject({ ...key, type: z.literal("consent"), agreed: z.boolean() }),
  z.strictObject({ ...key, type: z.literal("read"), item: id, ms: milliseconds }),
  z.strictObject({
    ...key,
    type: z.literal("answer"),
    item: id,
    /** Among the questions that this session showed, from 1. */
    position: z.int().min(1).max(LIMITS.items),
    /** Null where an optional item was left out, or time ran out. */
    answer: answer.nullable(),
    timedOut: z.literal(true).optional(),
    timing,
  }),
  z.strictObject({ ...key, type: z.literal("back"), items: z.array(id).min(1).max(LIMITS.items) }),
  z.strictObject({ ...key, type: z.literal("timer"), timer }),
  z.strictObject({ ...key, type: z.literal("expire"), timer }),
  z.strictObject({ ...key, type: z.literal("finish") }),
]);

export type SessionEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends SessionEvent["type"]> = Extract<SessionEvent, { type: Type }>;
export type Answer = z.infer<typeof answer>;
export type Timing = z.infer<typeof timing>;
export type InputType = NonNullable<Timing["input"]>;

/** An event before its writer has given it a key and a time. */
export type EventBody = { [Type in SessionEvent["type"]]: Omit<EventOf<Type>, keyof typeof key> }[SessionEvent["type"]];

/** Checks the shape. The result has its fields in a fixed order, so equal events give equal JSON. */
export function parseEvent(value: unknown): SessionEvent {
  const { data, error } = eventSchema.safeParse(value);
  if (data) return data;
  const [{ path, message }] = error.issues;
  if (path[0] === "format") throw new InputError("This session comes from a newer Leeway. Update Leeway to read it.");
  throw new InputError(`An event is malformed at "${path.join(".")}": ${message}`);
}

function answerProblem(event: EventOf<"answer">, study: Study): string | undefined {
  const found = findItem(study, event.item);
  if (!found || !isQuestion(found.item)) return `The study has no question "${event.item}".`;
  const { item, block } = found;
  const isTimed = item.timeLimit ?? block.timeLimit ?? study.timeLimit;
  if (event.timedOut && !isTimed) return `Item "${item.id}" has no time limit.`;
  if (event.answer === null) {
    return item.required === false || event.timedOut ? undefined : `Item "${item.id}" needs an answer.`;
  }
  return kindOf(item).accepts(event.answer, item, block) ? undefined : `Item "${item.id}" has no such answer.`;
}

function hasTimer(study: Study, timer: string): boolean {
  if (timer === "study") return Boolean(study.timeLimit);
  const item = timer.startsWith("item:") ? findItem(study, timer.slice("item:".length))?.item : undefined;
  if (item) return isQuestion(item) && Boolean(item.timeLimit);
  return study.blocks.some((block) => block.timeLimit && timer === `block:${block.id}`);
}

/** Why this version of the study cannot have given rise to the event, if it cannot. */
export function eventProblem(event: SessionEvent, study: Study): string | undefined {
  const unless = (isFine: unknown, problem: string): string | undefined => (isFine ? undefined : problem);
  if ("language" in event && !languagesOf(study).includes(event.language)) {
    return `The study has no language "${event.language}".`;
  }
  switch (event.type) {
    case "start": {
      const isAssigned = event.condition ? study.conditions?.includes(event.condition) : !study.conditions;
      return event.study === study.id
        ? unless(isAssigned, "The session is in none of the study's conditions.")
        : `The session belongs to the study "${event.study}".`;
    }
    case "consent":
      return unless(study.consent, "The study asks for no consent.");
    case "read": {
      const item = findItem(study, event.item)?.item;
      return unless(item && !isQuestion(item), `The study has no page "${event.item}".`);
    }
    case "answer":
      return answerProblem(event, study);
    case "back":
      return unless(
        study.allowBack && event.items.every((id) => findItem(study, id)),
        "The study has no way back there.",
      );
    case "timer":
    case "expire":
      return unless(hasTimer(study, event.timer), `The study has no time limit "${event.timer}".`);
    default:
      return undefined;
  }
}
