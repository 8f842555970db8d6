import type { ReactNode } from "react";
import type { ChoiceItem } from "../../../study/kinds/choice.ts";
import { orderOptions } from "../../../study/plan.ts";
import { Picture } from "../picture.tsx";
import { useReading } from "../reading.ts";
import type { FieldProps } from "./field.ts";

export function ChoiceField({ item, seed, answer, onChange, labelId, noteId }: FieldProps<ChoiceItem>): ReactNode {
  const { say, fill, words } = useReading();
  const chosen = [answer ?? []].flat();
  const isMultiple = item.kind === "multiple";
  const max = isMultiple ? item.maxChoices : undefined;

  function toggle(id: string): void {
    const ids = item.options.map((option) => option.id).filter((other) => chosen.includes(other) !== (other === id));
    onChange({ answer: isMultiple ? (ids.length > 0 ? ids : null) : id });
  }

  return (
    <fieldset aria-labelledby={labelId} aria-describedby={noteId}>
      {isMultiple && <p className="take-soft">{max ? fill(words.chooseUpTo, { max }) : words.chooseAny}</p>}
      <div className="take-options" data-pictures={item.options.every((option) => option.image) || undefined}>
        {orderOptions(item, seed).map(({ id, text, image }) => (
          <label key={id} className="take-option">
            <input
              type={isMultiple ? "checkbox" : "radio"}
              name={labelId}
              value={id}
              checked={chosen.includes(id)}
              disabled={chosen.length === max && !chosen.includes(id)}
              onChange={() => toggle(id)}
            />
            <Picture id={image} />
            {text && <span>{say(text)}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
