// Chooses the model, the true values and the sizes to try.
import { type FormEvent, type ReactNode, useEffect, useState } from "react";
import { MAX_SCALES } from "../../../analysis/choose-model.ts";
import { MODELS } from "../../../models/models.ts";
import { isAbilityModel, MODEL_NAMES } from "../../../models/spec.ts";
import { Button, Checkbox, Disclosure, NumberField, Select, TextField } from "../../controls/index.ts";
import { DEFAULT_REPLICATIONS, type Form, MOST, readSizes, usesPilot } from "./form.ts";
import { listPilots, type PilotChoice } from "./pilots.ts";
import { editForm, startPlanner, usePlanner } from "./planner.ts";

const MODEL_OPTIONS = MODEL_NAMES.map((value) => ({ value, label: `${MODELS[value].title} (${value.toUpperCase()})` }));
const ANSWERS = {
  single: "single sliders",
  dual: "dual sliders",
  accuracy: "right or wrong answers, with their times",
};
const SIZE_FIELDS = [
  { field: "persons", label: "Numbers of people" },
  { field: "items", label: "Numbers of items" },
] as const;

function Count({
  field,
  ...props
}: { field: "replications" | "scales" | "missingPercent" | "steps" | "seed" } & Omit<
  Parameters<typeof NumberField>[0],
  "value" | "onChange"
>): ReactNode {
  const value = usePlanner(({ form }) => form[field]);
  return <NumberField {...props} step={1} value={value} onChange={(number) => editForm({ [field]: number })} />;
}

function Refinements({ form }: { form: Form }): ReactNode {
  const hasSliders = !isAbilityModel(form.model);
  return (
    <Disclosure title="Rounding, missing answers and more">
      <div className="ui-columns">
        {hasSliders && (
          <Count
            field="steps"
            label="Slider steps"
            placeholder="No rounding"
            minValue={2}
            maxValue={10_000}
            description="Also fits each data set as a slider would record it. One from 0 to 100 has 100 steps."
          />
        )}
        <Count field="missingPercent" label="Missing answers (%)" placeholder="0" minValue={0} maxValue={90} />
        {!usesPilot(form) && (
          <Count
            field="scales"
            label="Scales"
            placeholder={hasSliders || form.model === "uhm" ? "1" : "3"}
            minValue={1}
            maxValue={MAX_SCALES}
            description="The items are shared among them."
          />
        )}
        <Count field="seed" label="Seed" placeholder="1" minValue={0} maxValue={Number.MAX_SAFE_INTEGER} />
      </div>
      {hasSliders && !usesPilot(form) && (
        <Checkbox label="Also model response times" value={form.times} onChange={(times) => editForm({ times })} />
      )}
    </Disclosure>
  );
}

export function PlanForm(): ReactNode {
  const form = usePlanner((state) => state.form);
  const [pilots, setPilots] = useState<PilotChoice[]>();
  useEffect(() => void listPilots().then(setPilots, () => setPilots([])), []);
  const pilot = pilots?.find(({ value }) => value === form.source);
  const hasLostPilot = pilots && !pilot && usesPilot(form);
  useEffect(() => void (hasLostPilot && editForm({ source: "paper" })), [hasLostPilot]);

  const paper = isAbilityModel(form.model) ? "Guo et al. (2022)" : "Kloft et al. (2023)";
  const sources = [
    { value: "paper", label: `As simulated by ${paper}` },
    { value: "typical", label: "Milder ones, as in a typical questionnaire or test" },
    ...(pilots ?? []),
  ];
  function submit(event: FormEvent): void {
    event.preventDefault();
    startPlanner();
  }
  return (
    <form className="ui-card ui-stack" aria-label="The study to plan" onSubmit={submit}>
      <div className="ui-columns plan-choices">
        <Select
          label="Model"
          options={MODEL_OPTIONS}
          value={form.model}
          onChange={(model) => editForm({ model })}
          isDisabled={usesPilot(form)}
          description={
            usesPilot(form)
              ? "That of the pilot."
              : `For ${MODELS[form.model].reads.map((kind) => ANSWERS[kind]).join(" and ")}.`
          }
        />
        <Select
          label="True values"
          options={sources}
          value={form.source}
          onChange={(source) =>
            editForm({ source, model: pilots?.find(({ value }) => value === source)?.model ?? form.model })
          }
          description={pilot?.description ?? "A fit on any study's Analyse page is listed here as a pilot."}
        />
      </div>
      <div className="ui-columns">
        {SIZE_FIELDS.map(({ field, label }) => (
          <TextField
            key={field}
            label={label}
            value={form[field]}
            onChange={(text) => editForm({ [field]: text })}
            error={readSizes(form, field).error}
          />
        ))}
        <Count
          field="replications"
          label="Data sets of each size"
          placeholder={String(DEFAULT_REPLICATIONS)}
          minValue={1}
          maxValue={MOST.replications}
        />
      </div>
      <Refinements form={form} />
      <Button type="submit" variant="primary">
        Simulate and fit
      </Button>
    </form>
  );
}
