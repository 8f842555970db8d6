// Corrects which option of a choice item is right.
import { type ReactNode, useState } from "react";
import { correctKey } from "../../../store/corrected-keys.ts";
import type { TableItem } from "../../../study/response-table.ts";
import { Checkbox, ConfirmDialog, RadioGroup } from "../../controls/index.ts";
import type { ChoiceKey } from "./roster.ts";

interface ChoiceKeyProps {
  studyId: string;
  item: TableItem;
  choice: ChoiceKey;
  onClose: () => void;
}

export function ChoiceKeyDialog({ studyId, item, choice, onClose }: ChoiceKeyProps): ReactNode {
  const { published, takesSeveral } = choice;
  const [right, setRight] = useState(choice.right);
  const isPublished = right.length === published.length && right.every((id) => published.includes(id));
  const options = choice.options.map(({ value, label }) => ({
    value,
    label: published.includes(value) ? `${label} (as published)` : label,
  }));
  return (
    <ConfirmDialog
      title={`Correct the key of ${item.id}`}
      confirmLabel="Score with this key"
      isDisabled={right.length === 0}
      onConfirm={() => correctKey(studyId, item.id, isPublished ? undefined : right)}
      onClose={onClose}
    >
      {item.label && <p>{item.label}</p>}
      {takesSeveral ? (
        <fieldset className="ui-field">
          <legend className="ui-label">Right options</legend>
          {options.map(({ value, label }) => (
            <Checkbox
              key={value}
              label={label}
              value={right.includes(value)}
              onChange={(isRight) => setRight(isRight ? [...right, value] : right.filter((id) => id !== value))}
            />
          ))}
        </fieldset>
      ) : (
        <RadioGroup label="Right option" options={options} value={right[0]} onChange={(id) => setRight([id])} />
      )}
      <p className="ui-muted">Past and future answers are scored with it. You can change it back at any time.</p>
    </ConfirmDialog>
  );
}
