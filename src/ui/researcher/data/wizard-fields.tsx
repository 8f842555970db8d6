// Inputs of the wizard. Each reports only a finished value, since every change reads the file again.
import { type ReactNode, useState } from "react";
import type { ItemMapping } from "../../../exchange/mapping.ts";
import { NameField, NumberField, Select } from "../../controls/index.ts";

interface Committed<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function CodesField({ label, value, onChange }: Committed<string[]>): ReactNode {
  const parse = (text: string): string[] => text.split(/[,;\s]+/).filter(Boolean);
  return (
    <NameField label={label} placeholder="none" value={value.join(", ")} onCommit={(text) => onChange(parse(text))} />
  );
}

export function RangeFields({ label, value, onChange }: Committed<ItemMapping["range"]>): ReactNode {
  const [half, setHalf] = useState<(number | undefined)[]>();
  const ends = half ?? value ?? [undefined, undefined];
  function change(min?: number, max?: number): void {
    const isWhole = min !== undefined && max !== undefined;
    setHalf(isWhole ? undefined : [min, max]);
    if (isWhole) onChange([min, max]);
  }
  return (
    <div className="data-range">
      <NumberField label={`${label} from`} value={ends[0]} onChange={(min) => change(min, ends[1])} />
      <NumberField label="to" value={ends[1]} onChange={(max) => change(ends[0], max)} />
    </div>
  );
}

/** A list of more columns is only filled in when the user turns to it, since thousands of options are slow to draw. */
const MOST_OPTIONS_UNASKED = 100;

export function ColumnSelect(props: Committed<string | undefined> & { names: string[]; none?: string }): ReactNode {
  const { label, value, onChange, names, none = "None" } = props;
  const [isWanted, setWanted] = useState(false);
  const shown = isWanted || names.length <= MOST_OPTIONS_UNASKED ? names : names.filter((name) => name === value);
  const options = [{ value: "", label: none }, ...shown.map((name) => ({ value: name, label: name }))];
  return (
    <div
      onPointerEnter={() => setWanted(true)}
      onFocusCapture={() => setWanted(true)}
      onBlurCapture={() => setWanted(false)}
    >
      <Select label={label} options={options} value={value ?? ""} onChange={(name) => onChange(name || undefined)} />
    </div>
  );
}
