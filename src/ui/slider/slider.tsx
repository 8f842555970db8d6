// The single and the dual slider, for mouse, touch, pen, keyboard and screen reader.
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import { localise } from "../../study/items.ts";
import type { SliderSettings } from "../../study/slider-settings.ts";
import { isRightToLeft, numberFormat } from "../participant/language.ts";
import type { Words } from "../participant/words/index.ts";
import { useWords } from "../participant/words/use-words.ts";
import { Anchors } from "./anchors.tsx";
import { keyChange, moveHandle, shiftRange } from "./gestures.ts";
import { Readout } from "./readout.tsx";
import { advance, isAnswer, type SliderState, untouched } from "./slider-state.ts";
import { usePointer } from "./use-pointer.ts";
import { useTrack } from "./use-track.ts";
import "./slider.css";
import "./scale.css";

export interface SliderActivity {
  moves: number[];
  widthPx: number;
}

export interface SliderProps {
  settings: SliderSettings;
  /** One value for each handle, or null while there is no answer. A new `key` gives a fresh slider. */
  value: number[] | null;
  /** Gets null until the movement rule is met. */
  onChange(value: number[] | null, activity: SliderActivity): void;
  /** The question, from which the handles get their names. */
  label: string;
  language?: string;
  /** The participant tried to go on without an answer. */
  isMissing?: boolean;
  /** Replaces the line that says how to answer. */
  hint?: ReactNode;
}

function howToAnswer({ start, movement }: SliderSettings, isStuck: boolean, words: Words): string {
  const kind = start.length === 2 ? "dual" : "single";
  if (movement === "touched") return words.touchHint[kind];
  const hint = kind === "dual" && movement === "each" ? words.moveEachHint : words.moveHint[kind];
  return isStuck ? `${hint} ${words.keepStartHint}` : hint;
}

export function Slider({ settings, value, onChange, label, language = "en", isMissing, hint }: SliderProps): ReactNode {
  const words = useWords(language);
  const isRtl = isRightToLeft(language);
  const format = useMemo(() => numberFormat(language), [language]);
  const hintId = useId();
  const [own, setOwn] = useState(() => untouched(value ?? settings.start));
  const [wasAnswered] = useState(value !== null);
  const state = value ? { ...own, values: value } : own;
  const { values } = state;
  const { track, slots } = useTrack(values, settings, isRtl);

  function onState(next: SliderState): void {
    setOwn(next);
    const widthPx = Math.round((track.current as HTMLElement).getBoundingClientRect().width);
    onChange(wasAnswered || isAnswer(next, settings.movement) ? next.values : null, { moves: next.moves, widthPx });
  }

  /** A pointer's focus needs no ring. This is not state, since a press on Next would wait for its render. */
  function setIsPointing(isPointing: boolean): void {
    track.current?.toggleAttribute("data-pointing", isPointing);
  }

  function onRelease(handle: number): void {
    slots[handle].querySelector("input")?.focus({ preventScroll: true });
    setIsPointing(true);
  }

  const pointer = usePointer({ track, settings, isRtl, state, onState, onRelease });
  const reach = (next: number[]): void => onState(advance(state, state, next));

  function onKeyDown(event: KeyboardEvent, handle: number): void {
    setIsPointing(false);
    const change = keyChange(event.key, settings, isRtl);
    const confirms = !state.touched && (event.key === "Enter" || event.key === " ");
    if (event.altKey || event.metaKey || (change === undefined && !confirms)) return;
    event.preventDefault();
    if (change === undefined) reach(values);
    else if (event.shiftKey && values.length === 2) reach(shiftRange(values, change, settings));
    else reach(moveHandle(values, handle, values[handle] + change, settings));
  }

  function spoken(position: number): string {
    const anchor = settings.anchors.find((anchor) => anchor.value === position);
    return [format(position), localise(anchor?.label, language), !value && words.unanswered].filter(Boolean).join(", ");
  }

  const scale = settings.anchors.flatMap(({ value, label }) =>
    label ? [`${format(value)}: ${localise(label, language)}.`] : [],
  );
  return (
    <div
      className="slider"
      dir={isRtl ? "rtl" : "ltr"}
      data-kind={values.length === 2 ? "dual" : "single"}
      data-answered={value !== null}
      data-moved={state.moves.flatMap((count, handle) => (count > 0 ? [handle] : [])).join(" ")}
      data-grab={pointer.grab?.kind}
    >
      <div className="slider-surface" {...pointer.handlers}>
        <Readout values={values} settings={settings} format={format} />
        <div ref={track} className="slider-track" />
        <Anchors settings={settings} language={language} format={format} />
        {slots.map((element, handle) =>
          createPortal(
            <input
              type="range"
              min={settings.min}
              max={settings.max}
              step={settings.step}
              value={values[handle]}
              aria-label={values.length === 2 ? `${words.ends[handle]}: ${label}` : label}
              aria-valuenow={values[handle]}
              aria-valuetext={spoken(values[handle])}
              aria-describedby={hintId}
              aria-invalid={isMissing || undefined}
              onBlur={() => setIsPointing(false)}
              onKeyDown={(event) => onKeyDown(event, handle)}
              onChange={(event) => {
                if (!pointer.gesture.current) reach(moveHandle(values, handle, event.target.valueAsNumber, settings));
              }}
            />,
            element,
          ),
        )}
      </div>
      <p id={hintId} className="slider-hint" data-missing={isMissing || undefined}>
        <span className="visually-hidden">{scale.join(" ")} </span>
        <span role="status">
          {hint ?? (!value && howToAnswer(settings, state.touched || Boolean(isMissing), words))}
        </span>
      </p>
    </div>
  );
}
