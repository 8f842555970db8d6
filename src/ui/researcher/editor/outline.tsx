// The study from top to bottom, as participants meet it. Items can be dragged to another place.

import { type ComponentProps, type ReactNode, useContext, useDeferredValue, useEffect, useRef } from "react";
import { localise } from "../../../study/items.ts";
import type { Block, Item } from "../../../study/schema.ts";
import { counted } from "../../../study/words.ts";
import { ProblemsContext, useDraft } from "./draft/context.ts";
import { itemPath, moveItem, type Place } from "./draft/edits.ts";
import { ITEM_KINDS } from "./draft/item-kinds.ts";
import { type Path, samePath, startsWith } from "./draft/paths.ts";
import { partOf } from "./draft/problems.ts";
import { usePaging } from "./use-paging.tsx";

const ITEMS_AT_ONCE = 100;
const DRAGGED_ITEM = "application/x-leeway-item";

/** Each kind's sign, drawn in a box of 20 by 12. */
const SIGNS: Record<Item["kind"], string> = {
  dual: "M3 2v8M17 2v8M3 6h14",
  single: "M2 6h16M12 2v8",
  choice: "M4 3h.1M8 3h9M4 9h.1M8 9h9",
  multiple: "M3 6l4 4 9-8",
  likert: "M2 6h.1M6 6h.1M10 6h.1M14 6h.1M18 6h.1",
  number: "M8 1L7 11M13 1l-1 10M5 4h11M4 8h11",
  text: "M5 2h10M10 2v9",
  instructions: "M3 2h14M3 6h14M3 10h8",
  practice: "M6 2L2 6l4 4M14 2l4 4-4 4M2 6h16",
};

function Entry({ part, children, ...button }: { part: Path } & Omit<ComponentProps<"button">, "part">): ReactNode {
  const select = useDraft((draft) => draft.select);
  const isSelected = useDraft((draft) => samePath(draft.selected, part));
  const holds = part[0] === "blocks" ? startsWith : samePath;
  const hasProblem = useContext(ProblemsContext).some(({ path }) => holds(partOf(path), part));
  return (
    <button type="button" aria-current={isSelected || undefined} onClick={() => select(part)} {...button}>
      {children}
      {hasProblem && (
        <b className="editor-problem-mark" role="img" aria-label="has a problem">
          !
        </b>
      )}
    </button>
  );
}

function useDropAt(): (to: Place) => Pick<ComponentProps<"button">, "onDragOver" | "onDrop"> {
  const change = useDraft((draft) => draft.change);
  return (to) => ({
    onDragOver: (event) => event.dataTransfer.types.includes(DRAGGED_ITEM) && event.preventDefault(),
    onDrop(event) {
      const from: Place = JSON.parse(event.dataTransfer.getData(DRAGGED_ITEM));
      change(({ study }) => moveItem(study, from, to));
    },
  });
}

function ItemEntry({ item, ...place }: { item: Item; block: number; index: number }): ReactNode {
  const language = useDraft((draft) => draft.language);
  const here = { block: place.block, item: place.index };
  const wording = "text" in item ? localise(item.text, language).slice(0, 100).replace(/^#+ /, "").split("\n")[0] : "";
  return (
    <Entry
      part={itemPath(here)}
      draggable
      onDragStart={(event) => event.dataTransfer.setData(DRAGGED_ITEM, JSON.stringify(here))}
      {...useDropAt()(here)}
    >
      <svg viewBox="0 0 20 12" aria-hidden="true">
        <path d={SIGNS[item.kind]} />
      </svg>
      <span>
        {"image" in item && `${item.id}: `}
        {wording || ITEM_KINDS[item.kind].label}
      </span>
      {"reverse" in item && item.reverse && <small title="Reverse-keyed">R</small>}
    </Entry>
  );
}

function BlockEntries({ block, index, isOpen }: { block: Block; index: number; isOpen: boolean }): ReactNode {
  const current = useDraft(({ selected }) => (selected[1] === index ? (selected[3] as number | undefined) : undefined));
  const { first, end, earlier, later } = usePaging(block.items.length, ITEMS_AT_ONCE, current);
  return (
    <div>
      <Entry part={["blocks", index]} {...useDropAt()({ block: index, item: 0 })}>
        <span>Block “{block.id}”</span>
        <small>{counted(block.items.length, "item")}</small>
      </Entry>
      {isOpen && (
        <div>
          {earlier}
          {block.items.slice(first, end).map((item, offset) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a draft's ids may repeat
            <ItemEntry key={first + offset} item={item} block={index} index={first + offset} />
          ))}
          {later}
        </div>
      )}
    </div>
  );
}

export function Outline(): ReactNode {
  // Deferred, so that a long list is drawn in slices and after the form.
  const blocks = useDeferredValue(useDraft((draft) => draft.study.blocks));
  const selected = useDraft((draft) => draft.selected);
  const list = useRef<HTMLDivElement>(null);
  const itemCount = blocks.reduce((sum, block) => sum + block.items.length, 0);
  const isShort = itemCount <= ITEMS_AT_ONCE;
  // Scrolls the list alone: scrollIntoView would move the page too.
  // biome-ignore lint/correctness/useExhaustiveDependencies: runs for each new selection, and once its entry is there
  useEffect(() => {
    const [box, entry] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !entry) return;
    box.scrollTop = Math.min(
      entry.offsetTop,
      Math.max(box.scrollTop, entry.offsetTop + 2 * entry.offsetHeight - box.clientHeight),
    );
  }, [selected, itemCount]);
  const section = (part: Path, label: string): ReactNode => (
    <Entry part={part}>
      <span>{label}</span>
    </Entry>
  );
  return (
    <nav className="editor-outline" aria-label="Parts of the study">
      {section([], "Title and settings")}
      {section(["consent"], "Consent")}
      <div ref={list} className="editor-blocks">
        {blocks.map((block, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a draft's ids may repeat
          <BlockEntries key={index} block={block} index={index} isOpen={isShort || selected[1] === index} />
        ))}
      </div>
      {section(["ending"], "Ending")}
      {section(["panel"], "Recruitment panel")}
      {section(["images"], "Images")}
    </nav>
  );
}
