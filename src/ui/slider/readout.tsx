// The chosen values above the track. They share one flexible row, so they can neither overlap nor leave the page.
import type { CSSProperties, ReactNode } from "react";
import type { SliderSettings } from "../../study/slider-settings.ts";
import { isWholeScale } from "./gestures.ts";

interface Props {
  values: number[];
  settings: SliderSettings;
  format(value: number): string;
}

export function Readout({ values, settings, format }: Props): ReactNode {
  const { min, max, showNumbers } = settings;
  const shares = values.map((value) => (value - min) / (max - min));
  const [lower, upper] = values.map((value) => showNumbers && <bdi className="slider-value">{format(value)}</bdi>);
  const style = { "--from": shares[0], "--to": shares.at(-1) } as CSSProperties;
  if (values.length === 1) {
    return (
      <div className="slider-readout" style={style} aria-hidden="true">
        <span className="slider-point">{lower}</span>
      </div>
    );
  }
  const canShift = !isWholeScale(values, settings);
  return (
    <div className="slider-readout" style={style} aria-hidden="true">
      <span className="slider-before">{lower}</span>
      <span className="slider-span" data-shifts-range={canShift || undefined}>
        {canShift && (
          <svg viewBox="0 0 18 10" aria-hidden="true">
            <path d="M1 5h16M4.5 1.5 1 5l3.5 3.5m9-7L17 5l-3.5 3.5" />
          </svg>
        )}
      </span>
      <span className="slider-after">{upper}</span>
    </div>
  );
}
