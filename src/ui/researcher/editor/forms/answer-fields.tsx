// The fields that are particular to each kind of question.
import { type ReactNode, useState } from "react";
import { localise } from "../../../../study/items.ts";
import type { ChoiceItem, Option as ItemOption } from "../../../../study/kinds/choice.ts";
import { LIMITS } from "../../../../study/limits.ts";
import type { Question } from "../../../../study/schema.ts";
import { type MenuAction, NameField, type Option } from "../../../controls/index.ts";
import { useDraft, useProblem } from "../draft/context.ts";
import { idMaker, replaceOption } from "../draft/edits.ts";
import type { Path } from "../draft/paths.ts";
import { Amount, Group, NameList, OneOf, SomeOf, Toggle, Wording } from "./bound-fields.tsx";
import { Rows } from "./form-parts.tsx";
import { ImageField } from "./images.tsx";

interface AnswerProps<Kind = Question> {
  path: Path;
  item: Kind;
}

function optionsOf({ options }: ChoiceItem, language: string): Option<string>[] {
  const labelled = options.map(({ id, text }) => ({
    value: id,
    label: text ? `${id}: ${localise(text, language)}` : id,
  }));
  return [...new Map(labelled.map((option) => [option.value, option])).values()];
}

function newOption(options: ItemOption[]): ItemOption {
  const taken = new Set(options.map(({ id }) => id));
  const letter = [..."abcdefghijklmnopqrstuvwxyz"].find((each) => !taken.has(each));
  return { id: letter ?? idMaker(taken)("option"), text: "" };
}

function OptionRows({ path, item }: AnswerProps<ChoiceItem>): ReactNode {
  const change = useDraft((draft) => draft.change);
  const [pictured, setPictured] = useState<number>();
  const replace = (index: number, id?: string): void =>
    change(({ study }) => ({ study: replaceOption(study, path, index, id) }));
  const extraActions = (_: ItemOption, index: number): MenuAction[] => [
    { label: "Give it an image", onAction: () => setPictured(index) },
  ];
  return (
    <Rows
      path={[...path, "options"]}
      noun="option"
      newEntry={newOption}
      onRemove={(index) => replace(index)}
      extraActions={extraActions}
    >
      {(at, index, option) => (
        <>
          <div className="editor-short">
            <OptionCode path={[...at, "id"]} index={index} id={option.id} onCommit={(id) => replace(index, id)} />
          </div>
          <div className="ui-field">
            <Wording path={[...at, "text"]} label={`Option ${index + 1}`} hideLabel optional />
            {(option.image || pictured === index) && <ImageField path={[...at, "image"]} />}
            {item.shuffleOptions && <Toggle path={[...at, "fixed"]} label="Keeps its place" />}
          </div>
        </>
      )}
    </Rows>
  );
}

function OptionCode({
  path,
  index,
  id,
  onCommit,
}: {
  path: Path;
  index: number;
  id: string;
  onCommit: (id: string) => void;
}): ReactNode {
  return (
    <NameField
      label={`Code of option ${index + 1}`}
      hideLabel
      value={id}
      onCommit={onCommit}
      error={useProblem(path)}
    />
  );
}

function ChoiceFields({ path, item }: AnswerProps<ChoiceItem>): ReactNode {
  const options = optionsOf(
    item,
    useDraft((draft) => draft.language),
  );
  const key = { path: [...path, "correct"], description: "With a right answer, the item measures an ability." };
  return (
    <>
      <Group
        path={[...path, "options"]}
        label="Options"
        description="The code on the left is what the data file holds."
      >
        <OptionRows path={path} item={item} />
      </Group>
      <Toggle path={[...path, "shuffleOptions"]} label="Shuffle the options" />
      {item.kind === "choice" ? (
        <OneOf {...key} label="Right answer" usual="" options={[{ value: "", label: "None" }, ...options]} />
      ) : (
        <>
          <Amount path={[...path, "maxChoices"]} label="Most options to choose" placeholder="any number" />
          <SomeOf {...key} label="Right answer: exactly these options" options={options} />
        </>
      )}
    </>
  );
}

function Bounds({ path, labels }: { path: Path; labels: [string, string] }): ReactNode {
  return (
    <div className="ui-columns editor-numbers">
      <Amount path={[...path, "min"]} label={labels[0]} placeholder="no limit" />
      <Amount path={[...path, "max"]} label={labels[1]} placeholder="no limit" />
    </div>
  );
}

/** Sliders have theirs further down the form, since most take them from their block. */
export function AnswerFields({ path, item }: AnswerProps): ReactNode {
  switch (item.kind) {
    case "choice":
    case "multiple":
      return <ChoiceFields path={path} item={item} />;
    case "likert":
      return (
        <Group
          path={[...path, "labels"]}
          label="Points, lowest first"
          description="One without words shows its number."
        >
          <Rows path={[...path, "labels"]} noun="point" newEntry={() => ""}>
            {(at, index) => (
              <Wording path={at} label={`Point ${index + 1}`} placeholder={String(index + 1)} hideLabel />
            )}
          </Rows>
        </Group>
      );
    case "number":
      return (
        <>
          <Bounds path={path} labels={["Smallest number", "Largest number"]} />
          <Wording path={[...path, "unit"]} label="Unit" placeholder="such as years" optional />
          <Toggle path={[...path, "integer"]} label="Whole numbers only" />
        </>
      );
    case "text":
      return (
        <>
          <Amount path={[...path, "maxLength"]} label="Most characters" placeholder={String(LIMITS.answerLength)} />
          <Toggle path={[...path, "multiline"]} label="Room for several lines" />
        </>
      );
    default:
      return null;
  }
}

/** Which answers to `item` pass: for an attention check, or to open a block. */
export function AnswerTestFields({ path, item, label }: AnswerProps & { label: string }): ReactNode {
  const language = useDraft((draft) => draft.language);
  const anyOf = [...path, "anyOf"];
  return (
    <Group
      path={path}
      label={label}
      description={item.kind === "dual" && "Both ends of the range must lie within these limits."}
    >
      {"options" in item ? (
        <SomeOf path={anyOf} label="Any of" hideLabel options={optionsOf(item, language)} />
      ) : item.kind === "text" ? (
        <NameList
          path={anyOf}
          label="Any of"
          hideLabel
          description="With commas between them. Letter case does not matter."
        />
      ) : (
        <Bounds path={path} labels={["At least", "At most"]} />
      )}
    </Group>
  );
}
