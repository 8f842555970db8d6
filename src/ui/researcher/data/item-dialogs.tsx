// Dialogs that correct one item of a mapping, or many.
import { type ReactNode, useState } from "react";
import { chooseItems } from "../../../exchange/choose-items.ts";
import { answerFieldsOf, type FieldColumns, type ItemMapping, isSlider } from "../../../exchange/mapping.ts";
import { InputError } from "../../../study/input-error.ts";
import { ConfirmDialog, Select, TextField } from "../../controls/index.ts";
import { FieldColumnSelects } from "./field-columns.tsx";
import type { ReadingControl } from "./use-reading.ts";
import { RangeFields } from "./wizard-fields.tsx";

interface DialogProps {
  reading: ReadingControl;
  onClose: () => void;
}

export const KINDS = [
  { value: "dual", label: "Dual slider" },
  { value: "single", label: "Single slider" },
  { value: "accuracy", label: "Right or wrong" },
  { value: "likert", label: "Likert" },
  { value: "number", label: "Number" },
  { value: "text", label: "Text" },
];

/** Moves an item's first column to where its new kind expects an answer. */
function withKind(item: ItemMapping, kind: string): ItemMapping {
  if (!item.columns) return { ...item, kind };
  const { value, lower, upper: _, correct, response, ...others } = item.columns;
  const first = value ?? lower ?? correct ?? response;
  return { ...item, kind, columns: { ...others, ...(first && { [answerFieldsOf(kind)[0]]: first }) } };
}

function answerColumns({ kind, columns = {} }: { kind: string; columns?: FieldColumns }): (string | undefined)[] {
  return answerFieldsOf(kind).map((field) => columns[field]);
}

export function ItemDialog({ item, reading, onClose }: DialogProps & { item: ItemMapping }): ReactNode {
  const { items, layout } = reading.choices.mapping;
  const [draft, setDraft] = useState(item);
  const change = (changes: Partial<ItemMapping>): void => setDraft((now) => ({ ...now, ...changes }));
  const isWide = layout === "wide";

  function apply(): void {
    const own = isWide ? answerColumns(draft) : [];
    if (own.includes(undefined)) throw new InputError("Choose the column of each answer.");
    const changed = { ...draft, id: draft.id.trim() || (own[0] as string), scale: draft.scale.trim(), use: true };
    if (changed.id !== item.id && items.some(({ id }) => id === changed.id))
      throw new InputError(`There is already an item ${changed.id}.`);
    // A column that has become part of this item is no longer an item of its own.
    const release = (other: ItemMapping): ItemMapping =>
      [...own, draft.columns?.rt].some((name) => name && answerColumns(other).includes(name))
        ? { ...other, use: false }
        : other;
    const others = items.map((other) => (other.id === item.id ? changed : release(other)));
    reading.remap({ items: item.id === "" ? [...others, changed] : others });
  }

  const kinds = KINDS.some(({ value }) => value === item.kind)
    ? KINDS
    : [...KINDS, { value: item.kind, label: item.kind }];
  return (
    <ConfirmDialog
      title={item.id ? `Item ${item.id}` : "Add an item"}
      confirmLabel="Apply"
      onConfirm={apply}
      onClose={onClose}
    >
      {item.label && <p className="ui-muted">{item.label}</p>}
      <div className="ui-columns data-fields">
        {isWide && <TextField label="Name" value={draft.id} onChange={(id) => change({ id })} />}
        <Select label="Kind" options={kinds} value={draft.kind} onChange={(kind) => setDraft(withKind(draft, kind))} />
        <TextField label="Scale" value={draft.scale} onChange={(scale) => change({ scale })} />
        {isSlider(draft) && <RangeFields label="Runs" value={draft.range} onChange={(range) => change({ range })} />}
      </div>
      {isWide && (
        <FieldColumnSelects
          fields={[...answerFieldsOf(draft.kind), "rt"]}
          names={reading.view.columnNames}
          value={draft.columns ?? {}}
          onChange={(columns) => change({ columns })}
        />
      )}
    </ConfirmDialog>
  );
}

function SwitchSelect(props: {
  label: string;
  yes: string;
  no: string;
  value?: boolean;
  onChange: (value?: boolean) => void;
}): ReactNode {
  const { label, yes, no, value, onChange } = props;
  const options = [
    { value: "", label: "As they are" },
    { value: "true", label: yes },
    { value: "false", label: no },
  ];
  return (
    <Select
      {...{ label, options }}
      value={String(value ?? "")}
      onChange={(chosen) => onChange(chosen ? chosen === "true" : undefined)}
    />
  );
}

export function ManyItemsDialog({ reading, onClose }: DialogProps): ReactNode {
  const ids = reading.choices.mapping.items.map(({ id }) => id);
  const [names, setNames] = useState("");
  const [changes, setChanges] = useState<Partial<ItemMapping>>({});
  const change = (more: Partial<ItemMapping>): void => setChanges((now) => ({ ...now, ...more }));

  function apply(): void {
    const chosen = chooseItems(names, ids);
    const given = Object.entries({ ...changes, scale: changes.scale?.trim() || undefined }).filter(
      ([, value]) => value !== undefined,
    );
    reading.changeItems(({ id }) => chosen.has(id), Object.fromEntries(given));
  }

  return (
    <ConfirmDialog
      title="Change several items"
      confirmLabel="Apply"
      isDisabled={names.trim() === ""}
      onConfirm={apply}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label="Which items"
        description={`Names with commas between them, a stretch such as ${ids[0]}..${ids[Math.min(4, ids.length - 1)]}, or a pattern with *.`}
        value={names}
        onChange={setNames}
      />
      <div className="ui-columns data-fields">
        <TextField
          label="Scale"
          placeholder="as it is"
          value={changes.scale ?? ""}
          onChange={(scale) => change({ scale })}
        />
        <RangeFields label="Run" value={changes.range ?? null} onChange={(range) => change({ range })} />
        <SwitchSelect
          label="Key"
          yes="Reversed"
          no="Forwards"
          value={changes.reverse}
          onChange={(reverse) => change({ reverse })}
        />
        <SwitchSelect
          label="Import"
          yes="Read them"
          no="Do not read them"
          value={changes.use}
          onChange={(use) => change({ use })}
        />
      </div>
    </ConfirmDialog>
  );
}
