import type { ReactNode } from "react";
import { findItem, isQuestion, localise, questionsOf } from "../../../../study/items.ts";
import type { Block } from "../../../../study/schema.ts";
import { Checkbox, type MenuAction, NameField, Notice, Select } from "../../../controls/index.ts";
import { useDraft, useField, useProblem } from "../draft/context.ts";
import { duplicateBlock, moveBlock, removeBlock } from "../draft/edits.ts";
import { AnswerTestFields } from "./answer-fields.tsx";
import { Amount, OneOf, SomeOf, Toggle, Wording } from "./bound-fields.tsx";
import { Form, Topic } from "./form-parts.tsx";
import { SliderFields } from "./slider-fields.tsx";

const LAYOUTS = [
  { value: "item", label: "One item (each answer is timed)" },
  { value: "block", label: "The whole block" },
];

function ShowIf({ index }: { index: number }): ReactNode {
  const { study, language } = useDraft((draft) => draft);
  const path = ["blocks", index, "showIf"];
  const [rule, setRule] = useField<Block["showIf"]>(path);
  const problem = useProblem(path);
  const earlier = questionsOf({ ...study, blocks: study.blocks.slice(0, index) });
  const source = rule && findItem(study, rule.item)?.item;
  const labels = new Map(
    earlier.map(({ item }) => [item.id, `${item.id}: ${localise(item.text, language).slice(0, 80)}`]),
  );
  if (rule && !labels.has(rule.item)) labels.set(rule.item, rule.item);
  const isAsked = source && isQuestion(source);
  return (
    <>
      <Checkbox
        label="Only after a certain answer"
        description={labels.size === 0 && "This needs a question in an earlier block."}
        isDisabled={labels.size === 0}
        value={rule !== undefined}
        onChange={(isOn) => setRule(isOn ? { item: earlier[earlier.length - 1].item.id } : undefined)}
      />
      {rule && (
        <Select
          label="Earlier question"
          options={[...labels].map(([value, label]) => ({ value, label }))}
          value={rule.item}
          onChange={(item) => setRule({ item })}
          error={isAsked ? undefined : problem}
        />
      )}
      {isAsked && <AnswerTestFields path={path} item={source} label="Answers that open the block" />}
    </>
  );
}

export function BlockForm({ index }: { index: number }): ReactNode {
  const { study, set, change } = useDraft((draft) => draft);
  const path = ["blocks", index];
  const block = study.blocks[index];
  const kinds = new Set(block.items.map(({ kind }) => kind));
  const conditions = [...new Set(study.conditions)].map((name) => ({ value: name, label: name }));
  const actions: MenuAction[] = [
    { label: "Move up", isDisabled: index === 0, onAction: () => change(() => moveBlock(study, index, index - 1)) },
    {
      label: "Move down",
      isDisabled: index === study.blocks.length - 1,
      onAction: () => change(() => moveBlock(study, index, index + 1)),
    },
    { label: "Duplicate", onAction: () => change(() => duplicateBlock(study, index)) },
    { label: "Delete with its items", onAction: () => change(() => removeBlock(study, index)) },
  ];
  return (
    <Form title={`Block “${block.id}”`} actions={actions}>
      {block.items.length === 0 && <Notice>This block has no items yet. Add one, or paste a list of them.</Notice>}
      <NameField
        label="Name in the data"
        value={block.id}
        error={useProblem([...path, "id"])}
        onCommit={(id) => set([...path, "id"], id)}
      />
      <Wording path={[...path, "prompt"]} label="Line above each question" optional />
      {(kinds.has("dual") || kinds.has("single") || block.slider) && (
        <Topic title="Sliders">
          <SliderFields
            path={[...path, "slider"]}
            kind={kinds.has("single") && !kinds.has("dual") ? "single" : "dual"}
          />
        </Topic>
      )}
      <Topic title="Order and time">
        <Toggle path={[...path, "shuffle"]} usual label="Shuffle the items" />
        {study.shuffleBlocks && <Toggle path={[...path, "fixed"]} label="Keeps its place among the shuffled blocks" />}
        <OneOf path={[...path, "layout"]} usual="item" label="A page shows" options={LAYOUTS} />
        <div className="ui-columns editor-numbers">
          <Amount path={[...path, "pick"]} label="Random subset of" placeholder="all items" />
          <Amount path={[...path, "timeLimit"]} label="Time limit in seconds" placeholder="none" />
        </div>
      </Topic>
      <Topic title="Who sees it">
        {(conditions.length > 0 || block.conditions) && (
          <SomeOf
            path={[...path, "conditions"]}
            label="Only in these conditions"
            description="With none ticked, in all."
            options={conditions}
          />
        )}
        <ShowIf index={index} />
      </Topic>
    </Form>
  );
}
