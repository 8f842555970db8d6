import type { ReactNode } from "react";
import { isQuestion } from "../../../../study/items.ts";
import type { SliderItem } from "../../../../study/kinds/slider.ts";
import type { AnswerTest, Block, Question, Study } from "../../../../study/schema.ts";
import { Button, Checkbox, Disclosure, type MenuAction, NameField, Select } from "../../../controls/index.ts";
import { useDraft, useField, useProblem } from "../draft/context.ts";
import type { Draft } from "../draft/draft-store.ts";
import { addItems, itemPath, moveItem, type Place, removeItem, renameItem } from "../draft/edits.ts";
import { asKind, hasOwnSlider, KIND_OPTIONS, withoutOwnSlider } from "../draft/item-kinds.ts";
import type { Path } from "../draft/paths.ts";
import { AnswerFields, AnswerTestFields } from "./answer-fields.tsx";
import { Amount, Name, Toggle, Wording } from "./bound-fields.tsx";
import { Form, MARKDOWN_HINT, Topic } from "./form-parts.tsx";
import { ImageField } from "./images.tsx";
import { SliderFields } from "./slider-fields.tsx";

function itemActions(study: Study, place: Place, change: Draft["change"]): MenuAction[] {
  const { items } = study.blocks[place.block];
  const moveTo = (to: Partial<Place>) => (): void => change(() => moveItem(study, place, { ...place, ...to }));
  const toBlocks = study.blocks.map(({ id }, block) => ({
    label: `Move to block ${id}`,
    onAction: moveTo({ block, item: Infinity }),
  }));
  return [
    { label: "Move up", isDisabled: place.item === 0, onAction: moveTo({ item: place.item - 1 }) },
    { label: "Move down", isDisabled: place.item === items.length - 1, onAction: moveTo({ item: place.item + 1 }) },
    { label: "Duplicate", onAction: () => change((current) => addItems(current, [items[place.item]])) },
    { label: "Delete", onAction: () => change(() => removeItem(study, place)) },
    ...toBlocks.toSpliced(place.block, 1),
  ];
}

function OwnSlider({ place, item, block }: { place: Place; item: SliderItem; block: Block }): ReactNode {
  const { set, select } = useDraft((draft) => draft);
  const isOwn = hasOwnSlider(item);
  return (
    <Topic title="Slider">
      <div className="ui-row">
        {isOwn ? "This item has settings of its own." : "Range and anchors are those of the block."}
        {isOwn ? (
          <Button small onPress={() => set(itemPath(place), withoutOwnSlider(item))}>
            Use the block's
          </Button>
        ) : (
          <Button small onPress={() => select(["blocks", place.block])}>
            Change them
          </Button>
        )}
      </div>
      <Disclosure title="Settings for this item alone" defaultOpen={isOwn}>
        <SliderFields path={itemPath(place)} kind={item.kind} shared={block.slider} />
      </Disclosure>
    </Topic>
  );
}

function AttentionCheck({ path, item }: { path: Path; item: Question }): ReactNode {
  const [test, setTest] = useField<AnswerTest>(path);
  return (
    <>
      <Checkbox
        label="Attention check"
        description="Those who fail it are flagged, and no model reads the item."
        value={test !== undefined}
        onChange={(isOn) => setTest(isOn ? {} : undefined)}
      />
      {test && <AnswerTestFields path={path} item={item} label="Answers that pass" />}
    </>
  );
}

function QuestionFields({ place, item, block }: { place: Place; item: Question; block: Block }): ReactNode {
  const path = itemPath(place);
  const isSlider = item.kind === "single" || item.kind === "dual";
  return (
    <>
      <AnswerFields path={path} item={item} />
      {item.kind !== "text" && item.kind !== "number" && (
        <Name path={[...path, "scale"]} label="Scale" description="The trait or subtest that the item measures." />
      )}
      {(isSlider || item.kind === "likert") && (
        <Toggle
          path={[...path, "reverse"]}
          label="Reverse-keyed"
          description="A high answer means little of the trait."
        />
      )}
      <ImageField path={[...path, "image"]} />
      {isSlider && <OwnSlider {...{ place, item, block }} />}
      <Topic title="Answering">
        <Toggle path={[...path, "required"]} usual label="Needs an answer" />
        <Toggle
          path={[...path, "fixed"]}
          label="Keeps its place"
          description="It is not shuffled, and is in every random subset."
        />
        <AttentionCheck path={[...path, "expect"]} item={item} />
        <Amount path={[...path, "timeLimit"]} label="Time limit in seconds" placeholder="none" />
      </Topic>
    </>
  );
}

export function ItemForm({ place }: { place: Place }): ReactNode {
  const { study, set, change } = useDraft((draft) => draft);
  const path = itemPath(place);
  const block = study.blocks[place.block];
  const item = block.items[place.item];
  return (
    <Form title={`Item ${place.item + 1} of ${block.items.length}`} actions={itemActions(study, place, change)}>
      {isQuestion(item) && (
        <Wording path={[...path, "text"]} label="Question or statement" rows={2} autoFocus={item.text === ""} />
      )}
      {item.kind === "instructions" && (
        <Wording
          path={[...path, "text"]}
          label="Instructions"
          rows={8}
          autoFocus={item.text === ""}
          description={MARKDOWN_HINT}
        />
      )}
      {item.kind === "practice" && (
        <p className="ui-muted">A short exercise that teaches the dual slider, in the participant's language.</p>
      )}
      <div className="ui-columns">
        <Select
          label="Kind"
          options={KIND_OPTIONS}
          value={item.kind}
          onChange={(kind) => set(path, asKind(item, kind))}
        />
        <NameField
          label="Name in the data"
          value={item.id}
          error={useProblem([...path, "id"])}
          onCommit={(id) => change((current) => ({ study: renameItem(current.study, path, id) }))}
        />
      </div>
      {isQuestion(item) && <QuestionFields {...{ place, item, block }} />}
    </Form>
  );
}
