// Chooses a model and its settings, and fits it.
import { type ReactNode, useState } from "react";
import type { ModelChoice } from "../../../analysis/describe/model-choices.ts";
import type { FitOptions } from "../../../analysis/fit-result.ts";
import { FEWEST_DRAWS, MAX_CHAINS, MOST_DRAWS } from "../../../analysis/plan.ts";
import { Button, Checkbox, Disclosure, ErrorNotice, NumberField } from "../../controls/index.ts";
import type { SavingProgress } from "./analyse-jobs.ts";
import { FittingProgress, ModelSelect } from "./fit-controls.tsx";
import { analyseJobs } from "./jobs.ts";
import { useFitting } from "./use-fitting.ts";

interface FitFormProps {
  studyId: string;
  choices: ModelChoice[];
  onSaved: () => void;
  onClose?: () => void;
}

const NUMBERS = [
  { name: "seed", label: "Seed", placeholder: "1", minValue: 0, maxValue: Number.MAX_SAFE_INTEGER },
  { name: "chains", label: "Chains", placeholder: "4", minValue: 1, maxValue: MAX_CHAINS },
  {
    name: "draws",
    label: "Draws per chain",
    placeholder: "Until converged",
    minValue: FEWEST_DRAWS,
    maxValue: MOST_DRAWS,
  },
] as const;

export function FitForm({ studyId, choices, onSaved, onClose }: FitFormProps): ReactNode {
  const [choice, setChoice] = useState<ModelChoice>();
  const [settings, setSettings] = useState<FitOptions>({});
  const fitting = useFitting<SavingProgress>((onProgress, signal) =>
    analyseJobs.fitAndSave(studyId, { ...choice, ...settings }, onProgress, signal).then(onSaved),
  );
  return (
    <section className="ui-card ui-stack" aria-label="New fit">
      <div className="analyse-bar">
        <ModelSelect choices={choices} value={choice} onChange={setChoice} />
        <Button variant="primary" onPress={fitting.start} isPending={fitting.isRunning}>
          Fit the model
        </Button>
        {(fitting.isRunning || onClose) && (
          <Button onPress={fitting.isRunning ? fitting.cancel : onClose}>Cancel</Button>
        )}
      </div>
      {fitting.isRunning && <FittingProgress progress={fitting.progress} />}
      <ErrorNotice error={fitting.error} />
      <Disclosure title="Sampler settings">
        <div className="ui-columns">
          {NUMBERS.map(({ name, ...field }) => (
            <NumberField
              key={name}
              {...field}
              step={1}
              value={settings[name]}
              onChange={(value) => setSettings({ ...settings, [name]: value })}
            />
          ))}
        </div>
        <Checkbox
          label="Also cross-validate (PSIS-LOO and WAIC)"
          value={Boolean(settings.loo)}
          onChange={(loo) => setSettings({ ...settings, loo })}
        />
      </Disclosure>
    </section>
  );
}
