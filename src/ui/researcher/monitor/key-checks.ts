// Each scored item's key, with the evidence on it. Runs in the study's worker.
import type { Answers } from "../../../analysis/quality/answers.ts";
import { itemKeys } from "../../../analysis/quality/item-keys.ts";
import { isSlider } from "../../../exchange/mapping.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import type { Codebook } from "../../../study/codebook.ts";
import { languagesOf, localise } from "../../../study/items.ts";
import type { ChoiceKey, KeyCheck } from "./roster.ts";

/** By the item's id in the response table, as published. */
function choiceKeys({ versions, items }: Codebook): Map<string, ChoiceKey> {
  const keys = new Map<string, ChoiceKey>();
  for (const { item, index, study } of [...versions.values()].flatMap((entries) => [...entries.values()])) {
    if (!("options" in item) || item.correct === undefined || item.expect) continue;
    const options = item.options.map(({ id, text }) => ({
      value: id,
      label: localise(text, languagesOf(study)[0]) || id,
    }));
    const published = [item.correct].flat();
    keys.set(items[index].id, { options, takesSeveral: item.kind === "multiple", published, right: published });
  }
  return keys;
}

/** Also of items that too few have answered for a correlation, since their keys can be wrong too. */
export function keyChecks(
  { codebook, correctedKeys }: Pick<StudyResponses, "codebook" | "correctedKeys">,
  answers: Answers,
): KeyCheck[] {
  const evidence = new Map(itemKeys(answers).map((key) => [key.item, key]));
  const choices = choiceKeys(codebook);
  return answers.table.items.flatMap((item, index) => {
    if (!isSlider(item) && item.kind !== "accuracy") return [];
    const { correlation = Number.NaN, people = Number.NaN, suspect = false } = evidence.get(index) ?? {};
    const [choice, right] = [choices.get(item.id), correctedKeys.right.get(item.id)];
    const isCorrected = right !== undefined || correctedKeys.reverse.has(item.id);
    return {
      item,
      correlation,
      people,
      suspect,
      isCorrected,
      choice: choice && { ...choice, right: right ?? choice.right },
    };
  });
}
