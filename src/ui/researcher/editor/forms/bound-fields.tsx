// Fields that read and write one path of the draft, and show its problems.
import type { ReactNode } from "react";
import { languagesOf, localise } from "../../../../study/items.ts";
import type { Text } from "../../../../study/schema.ts";
import type { FieldText } from "../../../controls/fields.tsx";
import { Checkbox, NameField, NumberField, type Option, Select, TextField } from "../../../controls/index.ts";
import { useDraft, useField, useProblem } from "../draft/context.ts";
import type { Path } from "../draft/paths.ts";
import { languageName, reworded } from "../draft/translations.ts";

type Bound = FieldText & { path: Path };
type Typed = Bound & { placeholder?: string };

/** A text that participants read, in the language being edited. */
export function Wording({
  path,
  optional,
  ...field
}: Typed & { optional?: boolean; rows?: number; autoFocus?: boolean }): ReactNode {
  const [text, setText] = useField<Text>(path);
  const languages = languagesOf(useDraft((draft) => draft.study));
  const language = useDraft((draft) => draft.language);
  const [wording, original] = [localise(text, language), localise(text, languages[0])];
  const source = wording === original ? "Not translated yet." : `${languageName(languages[0])}: ${original}`;
  function onChange(typed: string): void {
    const next = reworded(text, languages, language, typed);
    setText(optional && next === "" ? undefined : next);
  }
  return (
    <TextField
      {...field}
      description={language !== languages[0] && original ? source : field.description}
      error={useProblem(path)}
      value={wording}
      onChange={onChange}
    />
  );
}

export function Name({ path, ...field }: Typed): ReactNode {
  const [name, setName] = useField<string>(path);
  return (
    <NameField {...field} error={useProblem(path)} value={name ?? ""} onCommit={(next) => setName(next || undefined)} />
  );
}

export function splitList(typed: string): string[] {
  return typed.split(/[,;]/).flatMap((entry) => entry.trim() || []);
}

/** Several names, typed with commas between them. */
export function NameList({ path, ...field }: Typed): ReactNode {
  const [names, setNames] = useField<string[]>(path);
  const onCommit = (typed: string): void => setNames(splitList(typed).length > 0 ? splitList(typed) : undefined);
  return <NameField {...field} error={useProblem(path)} value={names?.join(", ") ?? ""} onCommit={onCommit} />;
}

export function Amount({ path, ...field }: Typed): ReactNode {
  const [value, onChange] = useField<number>(path);
  return <NumberField {...field} {...{ value, onChange }} error={useProblem(path)} />;
}

/** `usual` is what holds where the study does not say. */
export function Toggle({ path, usual = false, ...field }: Bound & { usual?: boolean }): ReactNode {
  const [value, setValue] = useField<boolean>(path);
  const onChange = (next: boolean): void => setValue(next === usual ? undefined : next);
  return <Checkbox {...field} error={useProblem(path)} value={value ?? usual} onChange={onChange} />;
}

export function OneOf({ path, usual, ...field }: Bound & { usual: string; options: Option<string>[] }): ReactNode {
  const [value, setValue] = useField<string>(path);
  const onChange = (next: string): void => setValue(next === usual ? undefined : next);
  return <Select {...field} error={useProblem(path)} value={value ?? usual} onChange={onChange} />;
}

/** A set of fields under one name, with the problems of the set as a whole. */
export function Group({ path, label, hideLabel, description, children }: Bound & { children: ReactNode }): ReactNode {
  const problem = useProblem(path, { exactly: true });
  return (
    <fieldset className="ui-field editor-group">
      <legend className={hideLabel ? "visually-hidden" : "ui-label"}>{label}</legend>
      {description && <span className="ui-hint">{description}</span>}
      {children}
      {problem && <span className="ui-error">{problem}</span>}
    </fieldset>
  );
}

/** Also lists chosen values that are no longer on offer, so that they can be unticked. */
export function SomeOf({ options, ...group }: Bound & { options: Option<string>[] }): ReactNode {
  const [chosen = [], setChosen] = useField<string[]>(group.path);
  const gone = chosen.filter((value) => !options.some((option) => option.value === value));
  function toggle(value: string, isOn: boolean): void {
    const next = isOn ? [...chosen, value] : chosen.filter((other) => other !== value);
    setChosen(next.length > 0 ? next : undefined);
  }
  return (
    <Group {...group}>
      {[...options, ...gone.map((value) => ({ value, label: value }))].map(({ value, label }) => (
        <Checkbox key={value} label={label} value={chosen.includes(value)} onChange={(isOn) => toggle(value, isOn)} />
      ))}
    </Group>
  );
}
