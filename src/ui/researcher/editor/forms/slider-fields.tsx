// A slider's settings, for a whole block or for one item.
import type { ReactNode } from "react";
import type { SliderFields as Fields } from "../../../../study/kinds/slider.ts";
import { type SliderSettings, sliderSettings, snap } from "../../../../study/slider-settings.ts";
import { Button, NumberField } from "../../../controls/index.ts";
import { useField, useProblem } from "../draft/context.ts";
import { type Path, withValue } from "../draft/paths.ts";
import { Amount, Group, OneOf, Toggle, Wording } from "./bound-fields.tsx";
import { Rows } from "./form-parts.tsx";

type Anchor = SliderSettings["anchors"][number];

interface SliderProps {
  path: Path;
  kind: "single" | "dual";
  /** The block's settings, when these are an item's. */
  shared?: Fields;
}

const MOVEMENT_RULES = [
  { value: "any", label: "Moving any handle" },
  { value: "each", label: "Moving every handle" },
  { value: "touched", label: "Touching a handle, even without moving it" },
];

/** Anchors keep their places on the slider when its range changes. */
function withRange(own: Fields, before: SliderSettings, after: SliderSettings): Fields {
  const hasAnchors = own.anchors || before.anchors.some(({ label }) => label);
  if (!hasAnchors || after.max <= after.min || before.max <= before.min) return own;
  const stretch = (after.max - after.min) / (before.max - before.min);
  const place = (value: number): number => snap(after.min + (value - before.min) * stretch, after);
  return { ...own, anchors: before.anchors.map((anchor) => ({ ...anchor, value: place(anchor.value) })) };
}

function Anchors({ path, settings, isOwn }: { path: Path; settings: SliderSettings; isOwn: boolean }): ReactNode {
  const [, setAnchors] = useField<Anchor[]>(path);
  const middle = (): Anchor => ({ value: snap((settings.min + settings.max) / 2, settings) });
  return (
    <Group path={path} label="Anchors" description="Marks under the slider. One without words shows its number.">
      {isOwn ? (
        <Rows path={path} noun="anchor" newEntry={middle}>
          {(anchor, index) => (
            <>
              <div className="editor-short">
                <Amount path={[...anchor, "value"]} label={`Value of anchor ${index + 1}`} hideLabel />
              </div>
              <Wording path={[...anchor, "label"]} label={`Words of anchor ${index + 1}`} hideLabel optional />
            </>
          )}
        </Rows>
      ) : (
        <div className="ui-row">
          At {settings.anchors.map(({ value }) => value).join(", ") || "no value"}.
          <Button small onPress={() => setAnchors(settings.anchors)}>
            Change the anchors
          </Button>
        </div>
      )}
    </Group>
  );
}

function Start({ path, usual }: { path: Path; usual: number[] }): ReactNode {
  const [start, setStart] = useField<Fields["start"]>(path);
  const own = [start ?? []].flat();
  const labels = usual.length === 1 ? ["Handle starts at"] : ["Lower handle starts at", "Upper handle starts at"];
  const error = useProblem(path);
  function onChange(handle: number, value: number | undefined): void {
    const next = usual.map((fallback, index) => (index === handle ? value : own[index]) ?? fallback);
    const isUsual = next.every((position, index) => position === usual[index]);
    setStart(isUsual ? undefined : next.length === 1 ? next[0] : [next[0], next[1]]);
  }
  return labels.map((label, handle) => (
    <NumberField
      key={label}
      label={label}
      placeholder={String(usual[handle])}
      value={own[handle]}
      onChange={(value) => onChange(handle, value)}
      error={handle === 0 ? error : undefined}
    />
  ));
}

export function SliderFields({ path, kind, shared }: SliderProps): ReactNode {
  const [own = {}, setOwn] = useField<Fields>(path);
  const settingsOf = (fields: Fields): SliderSettings => sliderSettings({ ...fields, kind }, { slider: shared });
  const [usual, settings] = [settingsOf({}), settingsOf(own)];
  const errors = { min: useProblem([...path, "min"]), max: useProblem([...path, "max"]) };
  function end(field: "min" | "max", label: string): ReactNode {
    function onChange(value: number | undefined): void {
      const next = withValue(own, [field], value);
      setOwn(withRange(next, settings, settingsOf(next)));
    }
    return (
      <NumberField
        {...{ label, onChange }}
        value={own[field]}
        placeholder={String(usual[field])}
        error={errors[field]}
      />
    );
  }
  return (
    <>
      <div className="ui-columns editor-numbers">
        {end("min", "Lowest value")}
        {end("max", "Highest value")}
        <Amount path={[...path, "step"]} label="Step" placeholder={String(usual.step)} />
      </div>
      <Anchors path={[...path, "anchors"]} settings={settings} isOwn={own.anchors !== undefined} />
      <Toggle
        path={[...path, "showNumbers"]}
        usual={usual.showNumbers}
        label="Show numbers"
        description="The chosen values, and every anchor's number."
      />
      <div className="ui-columns editor-numbers">
        <Start path={[...path, "start"]} usual={settingsOf({ ...own, start: undefined }).start} />
      </div>
      <OneOf
        path={[...path, "movement"]}
        usual={usual.movement}
        label="What counts as an answer"
        options={MOVEMENT_RULES}
      />
    </>
  );
}
