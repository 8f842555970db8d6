import { type ReactNode, useState } from "react";
import type { TextItem } from "../../../study/kinds/text.ts";
import { LIMITS } from "../../../study/limits.ts";
import type { FieldProps } from "./field.ts";

export function TextField({ item, answer, onChange, isFaulty, labelId, noteId }: FieldProps<TextItem>): ReactNode {
  const [initial] = useState(String(answer ?? ""));
  const { multiline, maxLength = LIMITS.answerLength } = item;
  const Input = multiline ? "textarea" : "input";
  return (
    <Input
      className="take-input"
      dir="auto"
      // On a shared device, suggestions would show what others have written.
      autoComplete="off"
      maxLength={maxLength}
      defaultValue={initial}
      aria-labelledby={labelId}
      aria-describedby={noteId}
      aria-invalid={isFaulty}
      // Phone keyboards can compose past the field's own limit.
      onChange={(event) => onChange({ answer: event.target.value.trim().slice(0, maxLength) || null })}
    />
  );
}
