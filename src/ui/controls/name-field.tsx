import { type ReactNode, useState } from "react";
import { type FieldText, TextField } from "./fields.tsx";

type NameProps = FieldText & { value: string; placeholder?: string; onCommit: (value: string) => void };

/** Reports a name only once it is complete, since what refers to it must not follow each half-typed one. */
export function NameField({ value, onCommit, ...field }: NameProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function commit(): void {
    if (typed !== undefined && typed.trim() !== value) onCommit(typed.trim());
    setTyped(undefined);
  }
  return (
    <TextField
      {...field}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={(event) => (event.key === "Enter" ? commit() : event.continuePropagation())}
      spellCheck="false"
    />
  );
}
