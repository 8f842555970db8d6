// The parameters that the explorer lets a user move, and the controls for them.
import { memo, type ReactNode, useId } from "react";
import { decimal } from "../../../charts/format.ts";
import { snap } from "../../../study/slider-settings.ts";
import { Button } from "../../controls/index.ts";
import { changeValues, useValues } from "./address.ts";

const POSITION = { min: -4, max: 4, step: 0.05, usual: 0 };
const SCALING = { min: 0.05, max: 1, step: 0.01, usual: 0.5 };

/** The keys are the names in the address. */
export const DIALS = {
  location: { ...POSITION, label: "Location θ − δ", hint: "How far the person lies above the item" },
  expansion: { ...POSITION, label: "Expansion η + γ", hint: "How wide person and item make it" },
  tau: { min: 0, max: 4, step: 0.05, usual: 1.5, label: "Precision τ", hint: "How little the answers scatter" },
  alpha: { ...SCALING, label: "Scaling α of θ", hint: "How strongly location moves an answer" },
  alphaExpansion: { ...SCALING, label: "Scaling α of η", hint: "How strongly expansion widens it" },
};

export type DialName = keyof typeof DIALS;

/** An address can be typed, so anything in it may be missing or out of range. */
export function useDials(): Record<DialName | "seed", number> {
  const values = useValues();
  const entries = Object.entries(DIALS).map(([name, dial]) => {
    const value = Number.parseFloat(values.get(name) ?? "");
    return [name, snap(Number.isNaN(value) ? dial.usual : value, dial)];
  });
  return { ...Object.fromEntries(entries), seed: Number(values.get("seed")) >>> 0 || 1 };
}

const Dial = memo(function Dial({ name, value }: { name: DialName; value: number }): ReactNode {
  const { label, hint, min, max, step } = DIALS[name];
  const id = useId();
  return (
    <div className="explore-dial">
      <label htmlFor={id} className="ui-label">
        {label}
      </label>
      <span aria-hidden="true">{decimal(value)}</span>
      <input
        type="range"
        {...{ id, min, max, step, value }}
        aria-describedby={`${id}-hint`}
        onChange={(event) => changeValues({ [name]: event.target.value })}
      />
      <span id={`${id}-hint`} className="ui-hint">
        {hint}
      </span>
    </div>
  );
});

export function Dials({ names }: { names: DialName[] }): ReactNode {
  const dials = useDials();
  const defaults = Object.fromEntries([...names, "seed"].map((name) => [name, undefined]));
  return (
    <div className="explore-dials">
      {names.map((name) => (
        <Dial key={name} name={name} value={dials[name]} />
      ))}
      <div className="ui-row">
        <Button small variant="quiet" onPress={() => changeValues({ seed: dials.seed + 1 })}>
          Draw again
        </Button>
        <Button small variant="quiet" onPress={() => changeValues(defaults)}>
          Reset
        </Button>
      </div>
    </div>
  );
}
