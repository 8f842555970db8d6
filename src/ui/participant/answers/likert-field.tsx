import type { ReactNode } from "react";
import type { LikertItem } from "../../../study/kinds/likert.ts";
import { useReading } from "../reading.ts";
import type { FieldProps } from "./field.ts";

export function LikertField({ item, answer, onChange, labelId, noteId }: FieldProps<LikertItem>): ReactNode {
  const { say, fill } = useReading();
  const points = item.labels.map((label, index) => ({ point: index + 1, label: say(label) }));
  return (
    <fieldset aria-labelledby={labelId} aria-describedby={noteId}>
      <div className="take-options take-likert" data-long={points.length > 7 || undefined}>
        {points.map(({ point, label }) => (
          <label key={point} className="take-option">
            <input
              type="radio"
              name={labelId}
              checked={answer === point}
              onChange={() => onChange({ answer: point })}
            />
            <span>{label || fill("{point}", { point })}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
