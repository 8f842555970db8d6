import { type ReactNode, useState } from "react";
import type { NumberItem } from "../../../study/kinds/number.ts";
import { numberFormat } from "../language.ts";
import { useReading } from "../reading.ts";
import type { Draft, FieldProps } from "./field.ts";
import { typedNumber } from "./typed-number.ts";

export function NumberField({ item, answer, onChange, isFaulty, labelId, noteId }: FieldProps<NumberItem>): ReactNode {
  const { say, fill, words, language } = useReading();
  const { min = -Infinity, max = Infinity, integer } = item;
  const [initial] = useState(typeof answer === "number" ? numberFormat(language)(answer) : "");

  function read(typed: string): Draft {
    const number = typedNumber(typed, language);
    if (typed.trim() === "") return { answer: null };
    if (!Number.isFinite(number)) return { answer: null, problem: words.needsNumber };
    if (integer && !Number.isInteger(number)) return { answer: null, problem: words.needsWholeNumber };
    if (number < min) return { answer: null, problem: fill(words.atLeast, { min }) };
    return number > max ? { answer: null, problem: fill(words.atMost, { max }) } : { answer: number };
  }

  // The number pads of phones have no minus sign.
  const inputMode = min < 0 ? "text" : integer ? "numeric" : "decimal";
  return (
    <div className="take-number">
      <input
        className="take-input"
        inputMode={inputMode}
        dir="ltr"
        autoComplete="off"
        maxLength={24}
        defaultValue={initial}
        aria-labelledby={`${labelId} ${labelId}-unit`}
        aria-describedby={noteId}
        aria-invalid={isFaulty}
        onChange={(event) => onChange(read(event.target.value))}
      />
      <span id={`${labelId}-unit`}>{say(item.unit)}</span>
    </div>
  );
}
