// The selected part of the study on a phone, drawn by the participant's own components.
import { memo, type ReactNode, useContext } from "react";
import { isQuestion, localise } from "../../../study/items.ts";
import { slider } from "../../../study/kinds/slider.ts";
import type { Block, Item, Study, Text } from "../../../study/schema.ts";
import { ItemPreview } from "../../participant/item-preview.tsx";
import { ProblemsContext, useDraft } from "./draft/context.ts";
import { type Path, startsWith } from "./draft/paths.ts";
import "../../participant/frame.css";

const NO_BLOCK: Block = { id: "none", items: [] };
/** A problem in one of these does not keep an item from being drawn. */
const HARMLESS_FIELDS: PropertyKey[] = ["id", "text", "options", "scale", "expect", "correct", "timeLimit"];

interface Shown {
  item: Item;
  block: Block;
  /** Where problems would keep it from being drawn. */
  paths: Path[];
}

function prose(text: Text | undefined): Shown | undefined {
  return text ? { item: { kind: "instructions", id: "text", text }, block: NO_BLOCK, paths: [] } : undefined;
}

/** A block shows its first question, and the parts that have no page show the study's first page. */
function shownFor(study: Study, selected: Path): Shown | undefined {
  if (selected[0] === "consent" || selected[0] === "ending") return prose(study[selected[0]]);
  const [section, at = 0, , chosen] = selected as [string?, number?, string?, number?];
  const block = study.blocks.at(at);
  const index = chosen ?? Math.max(0, section === "blocks" ? (block?.items.findIndex(isQuestion) ?? 0) : 0);
  const item = block?.items[index];
  return (
    item && {
      item,
      block,
      paths: [
        ["blocks", at, "items", index],
        ["blocks", at, "slider"],
      ],
    }
  );
}

/** What is still to be written shows as an ellipsis. */
function withPlaceholders(item: Item): Item {
  const filled = <Part extends { text?: Text; image?: string }>(part: Part): Part =>
    part.text || part.image ? part : { ...part, text: "…" };
  if (item.kind === "practice") return item;
  return "options" in item ? filled({ ...item, options: item.options.map(filled) }) : filled(item);
}

/** Asked directly, since a problem of shape anywhere in the study hides those between fields. */
function isImpossibleSlider({ item, block }: Shown): boolean {
  return (item.kind === "dual" || item.kind === "single") && slider.faults(item, block).length > 0;
}

export const PhonePreview = memo(function PhonePreview({
  study,
  selected,
}: {
  study: Study;
  selected: Path;
}): ReactNode {
  const language = useDraft((draft) => draft.language);
  const problems = useContext(ProblemsContext);
  const shown = shownFor(study, selected);
  const isBroken =
    (shown && isImpossibleSlider(shown)) ||
    shown?.paths.some((within) =>
      problems.some(({ path }) => startsWith(path, within) && !HARMLESS_FIELDS.includes(path[within.length])),
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what takes the focus
    <section className="editor-phone" aria-label="Preview on a phone" tabIndex={0}>
      <p className="ui-hint">{localise(study.title, language)}</p>
      {shown && !isBroken ? (
        <ItemPreview study={study} item={withPlaceholders(shown.item)} block={shown.block} language={language} />
      ) : (
        <p className="editor-phone-empty">
          {isBroken
            ? "The preview returns once the problem is mended."
            : "What you write appears here, as participants will see it."}
        </p>
      )}
    </section>
  );
});
