// Ticks and their labels. Each label gets the room up to its neighbours, so none can overlap another.
import type { CSSProperties, ReactNode } from "react";
import { localise } from "../../study/items.ts";
import type { SliderSettings } from "../../study/slider-settings.ts";

interface Props {
  settings: SliderSettings;
  language: string;
  format(value: number): string;
}

/** From this many verbal labels on, a narrow slider sets them in two rows. */
const CROWDED = 5;

/** How far a label at `shares[index]` may reach to each side, if its neighbours are `stride` entries away. */
function reach(shares: number[], index: number, stride: number): number {
  const here = shares[index];
  const gaps = [shares[index - stride], shares[index + stride]].map((other = Infinity) => Math.abs(other - here) / 2);
  const toEnd = here === 0 || here === 1 ? 1 : Math.min(here, 1 - here);
  return Math.min(...gaps, toEnd);
}

export function Anchors({ settings, language, format }: Props): ReactNode {
  const { min, max, showNumbers } = settings;
  const anchors = settings.anchors
    .map(({ value, label }) => ({ value, label: localise(label, language), share: (value - min) / (max - min) }))
    .sort((a, b) => a.value - b.value);
  const verbal = anchors.filter((anchor) => anchor.label);
  const shares = anchors.map((anchor) => anchor.share);
  const verbalShares = verbal.map((anchor) => anchor.share);
  const closest = Math.min(1, ...shares.slice(1).map((share, index) => share - shares[index]));
  const digits = Math.max(1, ...anchors.map((anchor) => format(anchor.value).length));
  return (
    <div className="slider-anchors" aria-hidden="true">
      <div className="slider-ticks" style={{ "--closest": closest, "--digits": digits } as CSSProperties}>
        {anchors.map(({ value, label, share }) => (
          <span key={value} className="slider-tick" data-anchor={value} style={{ "--at": share } as CSSProperties}>
            {(showNumbers || !label) && <bdi>{format(value)}</bdi>}
          </span>
        ))}
      </div>
      <div className="slider-labels" data-crowded={verbal.length >= CROWDED || undefined}>
        {verbal.map(({ value, label, share }, index) => {
          const room = { "--near": reach(verbalShares, index, 1), "--far": reach(verbalShares, index, 2) };
          return (
            <span
              key={value}
              className="slider-label"
              data-end={share === 0 ? "min" : share === 1 ? "max" : undefined}
              style={{ "--at": share, ...room } as CSSProperties}
            >
              <span data-anchor={value}>{label}</span>
            </span>
          );
        })}
      </div>
    </div>
  );
}
