// One question, one slider and one button.
import { type ReactNode, type SyntheticEvent, useMemo, useState } from "react";
import { type Form, itemOf, promptOf } from "../../../study/lesson/questions.ts";
import type { Lesson, LessonQuestion } from "../../../study/lesson/schema.ts";
import { sliderSettings } from "../../../study/slider-settings.ts";
import { Heading } from "../../participant/frame.tsx";
import { Slider } from "../../slider/slider.tsx";
import { inWords } from "../wording.ts";

interface Props {
  lesson: Lesson;
  question: LessonQuestion;
  form: Form;
  /** The answer that is being changed. */
  earlier?: number[];
  onAnswer(values: number[]): void;
}

const PRACTICE = sliderSettings({ kind: "dual", showNumbers: true });

/** Lets a student who has never seen a range slider try one before it counts. */
export function Practice(): ReactNode {
  const [values, setValues] = useState<number[] | null>(null);
  return (
    <div className="phone-practice">
      <p>While you wait, try marking a range.</p>
      <Slider
        settings={PRACTICE}
        value={values}
        onChange={setValues}
        label="Practice"
        hint={values ? "That is all there is to it. This one is not sent." : undefined}
      />
    </div>
  );
}

export function Ask({ lesson, question, form, earlier, onAnswer }: Props): ReactNode {
  // Each word from the server brings a new copy of the question, which must not disturb a finger on the slider.
  const [asked] = useState(question);
  const settings = useMemo(() => sliderSettings(itemOf(asked, form)), [asked, form]);
  const [values, setValues] = useState(earlier ?? null);
  const [isChecked, setChecked] = useState(false);

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (values) onAnswer(values);
    else setChecked(true);
  }

  return (
    <form className="take-page" onSubmit={onSubmit}>
      <Heading>
        <bdi>{asked.text}</bdi>
      </Heading>
      <p className="take-soft phone-prompt">{promptOf(lesson, asked, form)}</p>
      <Slider
        settings={settings}
        value={values}
        onChange={setValues}
        label={asked.text}
        isMissing={isChecked && !values}
        hint={values && asked.unit ? inWords(values, asked) : undefined}
      />
      <div className="take-actions" data-waiting={values ? undefined : ""}>
        <button type="submit" className="take-primary">
          Send
        </button>
      </div>
    </form>
  );
}
