// Faults that lie between the fields of a study whose shape is right.
import { calibratedItems } from "./calibrated-items.ts";
import { findItem, isQuestion, languagesOf, localise, questionsOf } from "./items.ts";
import { kindOf } from "./kinds/index.ts";
import { LIMITS } from "./limits.ts";
import { parametersOf } from "./panel.ts";
import { isFixed } from "./plan.ts";
import type { AnswerTest, Block, Item, Question, Study } from "./schema.ts";
import { sliderSettings } from "./slider-settings.ts";

export type Path = PropertyKey[];
export type Report = (path: Path, problem: string) => void;

export const TEXT_FIELDS = new Set(["title", "consent", "ending", "prompt", "text", "label", "labels", "unit", "alt"]);

function checkTranslations(value: unknown, path: Path, languages: string[], report: Report): void {
  if (typeof value !== "object" || value === null) return;
  const field = path.findLast((key) => typeof key === "string") ?? "";
  if (TEXT_FIELDS.has(field) && !Array.isArray(value)) {
    const texts = new Map<string, string>(Object.entries(value));
    const isBlank = [...texts.values()].every((text) => text.trim() === "");
    const missing = languages.find((language) => !isBlank && !texts.get(language)?.trim());
    if (missing) report(path, `has no text in "${missing}", one of the study's languages`);
    return;
  }
  for (const [key, child] of Object.entries(value)) {
    if (key === "calibration") continue;
    checkTranslations(child, [...path, Array.isArray(value) ? Number(key) : key], languages, report);
  }
}

function uniqueIn(report: Report): (id: string, path: Path) => void {
  const seen = new Set<string>();
  return (id, path) => (seen.has(id) ? report(path, `repeats "${id}"; each must be unique`) : void seen.add(id));
}

function checkTest({ anyOf, min, max }: AnswerTest, item: Question, path: Path, report: Report): void {
  const hasBounds = min !== undefined || max !== undefined;
  if (hasBounds && ("options" in item || item.kind === "text")) {
    report(path, `has min or max, but "${item.id}" is not answered with a number; use anyOf`);
  }
  if ((min ?? -Infinity) > (max ?? Infinity)) report(path, "has a min above its max");
  if (!("options" in item)) return;
  const unknown = anyOf?.find((id) => !item.options.some((option) => option.id === id));
  if (unknown !== undefined) report(path, `names "${unknown}", which is not an option of "${item.id}"`);
}

function checkItem(item: Item, block: Block, images: Set<string>, path: Path, report: Report): void {
  if ("text" in item && localise(item.text).trim() === "" && !("image" in item && item.image))
    report([...path, "text"], "is empty");
  if (!isQuestion(item)) return;
  for (const [field, problem] of kindOf(item).faults(item, block)) report([...path, field], problem);
  for (const { image } of [item, ...("options" in item ? item.options : [])]) {
    if (image && !images.has(image)) report([...path, "image"], `names "${image}", which is not in the study's images`);
  }
  if (item.expect) checkTest(item.expect, item, [...path, "expect"], report);
  if (item.timeLimit && block.layout === "block") {
    report([...path, "timeLimit"], "needs one item per page; give the block a time limit instead");
  }
}

/** Whether one block precedes another in every order that shuffling can give. */
function alwaysPrecedes(study: Study, first: Block, second: Block): boolean {
  const places = (block: Block): number[] =>
    study.blocks.flatMap((other, index) =>
      other === block || (study.shuffleBlocks && !block.fixed && !other.fixed) ? [index] : [],
    );
  return Math.max(...places(first)) < Math.min(...places(second));
}

function checkBlock(block: Block, study: Study, path: Path, report: Report): void {
  const movable = block.items.filter((item) => !isFixed(item)).length;
  if ((block.pick ?? 0) > movable) report([...path, "pick"], `is more than the ${movable} items that are not fixed`);
  const unknown = block.conditions?.find((condition) => !study.conditions?.includes(condition));
  if (unknown) report([...path, "conditions"], `names "${unknown}", which is not one of the study's conditions`);
  if (!block.showIf) return;
  const where = [...path, "showIf"];
  const source = findItem(study, block.showIf.item);
  if (!source || !isQuestion(source.item)) report(where, `names "${block.showIf.item}", which is not a question`);
  else if (alwaysPrecedes(study, source.block, block)) checkTest(block.showIf, source.item, where, report);
  else report(where, `needs "${source.item.id}" to be in a block that always comes earlier`);
}

function checkPanel({ panel }: Study, report: Report): void {
  const known = panel ? ["id", "code", "session", ...parametersOf(panel)] : [];
  for (const field of ["redirect", "declineRedirect"] as const) {
    const address = panel?.[field];
    if (address && !URL.canParse(address)) report(["panel", field], "is not a valid address");
    for (const [place, name] of address?.matchAll(/\{([^{}]*)\}/g) ?? []) {
      if (!known.includes(name)) report(["panel", field], `has ${place}, but can hold only {${known.join("}, {")}}`);
    }
  }
  if (panel?.kind === "prolific" && !panel.completionCode) {
    report(["panel", "completionCode"], "is needed for Prolific");
  }
  if (panel?.kind === "sona" && !panel.redirect) {
    report(["panel", "redirect"], "is needed for SONA: the study's client-side completion address");
  }
}

function checkFeedback(study: Study, report: Report): void {
  if (!study.feedback) return;
  const path = ["feedback", "calibration"];
  const { spec, variables, draws } = study.feedback.calibration;
  if (draws.some((draw) => draw.length !== variables.length)) report(path, "has draws of the wrong length");
  if (spec.items.some((item) => item.kind === "accuracy")) {
    report(path, "is of an ability test; feedback is for sliders, since participants never get the keys");
    return;
  }
  const shared = [...calibratedItems(study.feedback.calibration)].flatMap(([id, known]) => {
    const found = findItem(study, id);
    return found ? [{ known, ...found }] : [];
  });
  if (shared.length === 0) report(path, "has none of this study's items");
  for (const { known, item, block } of shared) {
    const range = item.kind === "single" || item.kind === "dual" ? sliderSettings(item, block) : undefined;
    if (item.kind !== known.kind || range?.min !== known.min || range?.max !== known.max) {
      report(path, `has "${item.id}" with another kind or range than the study`);
    }
  }
}

export function reportFaults(study: Study, report: Report): void {
  const [blockId, itemId, imageId, condition, language] = Array.from({ length: 5 }, () => uniqueIn(report));
  const images = new Set(study.images?.map((image) => image.id));
  for (const [index, image] of (study.images ?? []).entries()) imageId(image.id, ["images", index, "id"]);
  for (const name of study.conditions ?? []) condition(name, ["conditions"]);
  for (const tag of languagesOf(study)) language(tag, ["languages"]);
  for (const [b, block] of study.blocks.entries()) {
    blockId(block.id, ["blocks", b, "id"]);
    checkBlock(block, study, ["blocks", b], report);
    for (const [i, item] of block.items.entries()) {
      itemId(item.id, ["blocks", b, "items", i, "id"]);
      checkItem(item, block, images, ["blocks", b, "items", i], report);
    }
  }
  if (questionsOf(study).length > LIMITS.items) report(["blocks"], `hold more than ${LIMITS.items} questions`);
  checkTranslations(study, [], languagesOf(study), report);
  checkPanel(study, report);
  checkFeedback(study, report);
}
