// A question typed on the spot. Only its text is needed.
import { type ReactNode, type SyntheticEvent, useId, useState } from "react";
import { LESSON_LIMITS } from "../../study/lesson/questions.ts";
import type { NewQuestion } from "../../study/lesson/schema.ts";
import { Button, Dialog, ErrorNotice, Select, TextField, useAction } from "../controls/index.ts";
import { BLANK_QUESTION, type Faults, readQuestion, type TypedQuestion } from "./typed-question.ts";

const FORMS = [
  { value: "range", label: "A range" },
  { value: "point", label: "A point" },
  { value: "both", label: "A point, then a range, shown side by side" },
];

interface Props {
  confirmLabel: string;
  /** The class is watching, so the true value is masked. */
  isPublic?: boolean;
  onAsk(question: NewQuestion): unknown;
  onClose(): void;
}

export function QuestionDialog({ confirmLabel, isPublic, onAsk, onClose }: Props): ReactNode {
  const formId = useId();
  const [typed, setTyped] = useState(BLANK_QUESTION);
  const [faults, setFaults] = useState<Faults>({});
  const { run, isPending, error } = useAction(async () => {
    const { question, faults } = readQuestion(typed, navigator.language);
    setFaults(faults);
    if (!question) return;
    await onAsk(question);
    onClose();
  });

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isPending) run();
  }

  function bound(field: keyof TypedQuestion): { value: string; error?: string; onChange(value: string): void } {
    return { value: typed[field], error: faults[field], onChange: (value) => setTyped({ ...typed, [field]: value }) };
  }

  const short = { maxLength: LESSON_LIMITS.labelLength, autoComplete: "off" };
  const confirm = (
    <Button variant="primary" type="submit" form={formId} isPending={isPending}>
      {confirmLabel}
    </Button>
  );
  return (
    <Dialog title="Ask a question" onClose={onClose} actions={confirm}>
      <form id={formId} className="ui-stack" onSubmit={onSubmit}>
        <TextField label="Question" autoFocus {...short} maxLength={LESSON_LIMITS.textLength} {...bound("text")} />
        <Select label="Students answer with" options={FORMS} {...bound("ask")} />
        <div className="ui-columns">
          <TextField label="Scale from" {...short} {...bound("min")} />
          <TextField label="Scale to" {...short} {...bound("max")} />
          <TextField label="Word at the low end" placeholder="Optional" {...short} {...bound("low")} />
          <TextField label="Word at the high end" placeholder="Optional" {...short} {...bound("high")} />
          <TextField label="Unit" placeholder="Optional" {...short} {...bound("unit")} />
          <TextField
            label="True value"
            placeholder="Optional"
            description="Hidden until you reveal it."
            name={isPublic ? "masked" : undefined}
            {...short}
            {...bound("truth")}
          />
        </div>
      </form>
      <ErrorNotice error={error} />
    </Dialog>
  );
}
