import type { ReactNode } from "react";
import type { Field, FieldColumns } from "../../../exchange/mapping.ts";
import { ColumnSelect } from "./wizard-fields.tsx";

const LABELS: Record<Field, string> = {
  item: "Item",
  value: "Single slider",
  lower: "Lower bound",
  upper: "Upper bound",
  correct: "Right or wrong",
  response: "Other answer",
  rt: "Response time",
  rt_valid: "Time is valid",
  timed_out: "Timed out",
  attempt: "Attempt",
  excluded: "Excluded",
  kind: "Kind of item",
  scale: "Scale",
  min: "Left end",
  max: "Right end",
  step: "Step",
  reverse: "Reversed",
  label: "Wording",
};

interface FieldColumnsProps {
  fields: readonly Field[];
  names: string[];
  value: FieldColumns;
  onChange: (columns: FieldColumns) => void;
}

/** For each of these fields, the choice of the column that holds it. */
export function FieldColumnSelects({ fields, names, value, onChange }: FieldColumnsProps): ReactNode {
  function change(field: Field, name?: string): void {
    const { [field]: _, ...others } = value;
    onChange(name === undefined ? others : { ...others, [field]: name });
  }
  return (
    <div className="ui-columns data-fields">
      {fields.map((field) => (
        <ColumnSelect
          key={field}
          label={LABELS[field]}
          names={names}
          value={value[field]}
          onChange={(name) => change(field, name)}
        />
      ))}
    </div>
  );
}
