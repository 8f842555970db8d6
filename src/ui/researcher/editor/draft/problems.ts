// Puts each of a draft's problems where the researcher can mend it.

import { type StudyProblem, studyProblems } from "../../../../study/parse-study.ts";
import type { Block, Item, Study } from "../../../../study/schema.ts";
import { hasOwnSlider, SLIDER_FIELDS } from "./item-kinds.ts";
import { type Path, valueAt } from "./paths.ts";

const SECTION_OF = new Map<PropertyKey, string>([
  ["consent", "consent"],
  ["ending", "ending"],
  ["feedback", "ending"],
  ["panel", "panel"],
  ["images", "images"],
]);

/** The part of the outline whose form has the field. */
export function partOf(path: Path): Path {
  if (path[0] === "blocks" && path.length > 1) return path.slice(0, path[2] === "items" && path.length > 3 ? 4 : 2);
  const section = SECTION_OF.get(path[0]);
  return section ? [section] : [];
}

/** A fault in the settings that a block's sliders share is one problem of the block, and not one of each item. */
function atItsSource(found: StudyProblem, study: Study): StudyProblem {
  const [, block, list, , field] = found.path;
  const item = list === "items" ? valueAt<Item>(study, found.path.slice(0, 4)) : undefined;
  const isShared = (item?.kind === "dual" || item?.kind === "single") && !hasOwnSlider(item);
  if (!isShared || !SLIDER_FIELDS.includes(field)) return found;
  const message = `Block "${study.blocks[block as number].id}": "${String(field)}" ${found.problem}.`;
  return { ...found, path: ["blocks", block, "slider", field], message };
}

/** An empty block breaks the schema, which would hide every other problem. So it is reported apart, and stood in for. */
function allProblems(study: Study): StudyProblem[] {
  const problem = "has no items";
  const empty = study.blocks.flatMap(({ id, items }, index) =>
    items.length === 0 ? [{ path: ["blocks", index, "items"], problem, message: `Block "${id}" ${problem}.` }] : [],
  );
  const blocks = study.blocks.map(
    (block, index): Block =>
      block.items.length > 0 ? block : { ...block, items: [{ kind: "practice", id: `stand-in.${index}` }] },
  );
  return [...empty, ...studyProblems({ ...study, blocks })];
}

export function draftProblems(study: Study): StudyProblem[] {
  const placed = allProblems(study).map((found) => atItsSource(found, study));
  return [...new Map(placed.map((found) => [`${found.path.join("/")} ${found.problem}`, found])).values()];
}
