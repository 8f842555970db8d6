// Three small tasks that teach what a range's width and place mean, and how to set them.
import { type ReactNode, useState } from "react";
import { sliderSettings } from "../../study/slider-settings.ts";
import { Slider } from "../slider/slider.tsx";
import { Button, Heading } from "./frame.tsx";
import { useReading } from "./reading.ts";

/** Each task begins with the range of the last, which never meets it. */
const GOALS: ((lower: number, upper: number) => boolean)[] = [
  (lower, upper) => upper - lower >= 50,
  (lower, upper) => lower >= 30 && upper <= 70 && lower <= 60 && upper >= 40,
  (lower) => lower > 60,
];

export function Practice({ onDone }: { onDone(): void }): ReactNode {
  const { words, fill, language } = useReading();
  const [step, setStep] = useState(0);
  const [range, setRange] = useState<number[] | null>(null);
  const [isChecked, setIsChecked] = useState(false);
  const { tasks, tips, lessons, anchors, skip } = words.practice;
  const isMet = range !== null && GOALS[step](range[0], range[1]);

  function next(): void {
    setIsChecked(!isMet);
    if (!isMet) return;
    if (step === GOALS.length - 1) onDone();
    else setStep(step + 1);
  }

  const labelled = anchors.map((label, index) => ({ value: 50 * index, label }));
  return (
    <>
      <p className="take-prompt">{fill(words.practice.step, { done: step + 1, total: GOALS.length })}</p>
      <section key={step} className="take-question" data-kind="dual">
        <Heading>{tasks[step]}</Heading>
        <Slider
          settings={sliderSettings({ kind: "dual", start: [40, 60], anchors: labelled })}
          value={range}
          onChange={setRange}
          label={tasks[step]}
          language={language}
          isMissing={isChecked && !isMet}
          hint={isMet ? <strong className="take-good">{lessons[step]}</strong> : tips[step]}
        />
      </section>
      <div className="take-actions" data-waiting={!isMet || undefined}>
        <Button onClick={next}>{words.next}</Button>
        <Button look="link" onClick={onDone}>
          {skip}
        </Button>
      </div>
    </>
  );
}
