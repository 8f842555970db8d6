// The class as nameless dots: location from left to right, and expansion from bottom to top.
import type { ReactNode } from "react";
import type { Dot } from "../../study/lesson/messages.ts";
import type { Lesson } from "../../study/lesson/schema.ts";
import { counted } from "../../study/words.ts";
import { polesOf } from "./wording.ts";
import "./dot-map.css";

/** In standard deviations: the least that the map shows on each side of the middle. */
const LEAST_REACH = 1.5;

/** From a trait to a percentage of the map, with a margin. */
function scaleFor(values: number[]): (value: number) => number {
  const [low, high] = [Math.min(-LEAST_REACH, ...values), Math.max(LEAST_REACH, ...values)];
  return (value) => 5 + (90 * (value - low)) / (high - low);
}

export function DotMap({ lesson, dots, own }: { lesson: Lesson; dots: Dot[]; own?: Dot }): ReactNode {
  const { location, expansion } = polesOf(lesson);
  const all = own ? [...dots, own] : dots;
  const [across, up] = [0, 1].map((axis) => scaleFor(all.map((dot) => dot[axis])));
  const place = ([x, y]: Dot): number[] => [across(x), 100 - up(y)];
  const [middleX, middleY] = place([0, 0]);
  const [left, top] = own ? place(own) : [];
  const size = Math.min(0.9, Math.max(0.3, 7.5 / Math.sqrt(dots.length)));
  return (
    <div className="dot-map" role="img" aria-label={`Map of ${counted(dots.length, "student")}: location by expansion`}>
      <div className="dot-map-axis" data-axis="expansion">
        <b>{expansion[0]}</b>
        <span>Expansion η</span>
        <b>{expansion[1]}</b>
      </div>
      <div className="dot-map-field" data-has-own={own && ""}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path className="dot-map-cross" d={`M${middleX} 0V100M0 ${middleY}H100`} />
          <g className="dot-map-dots" strokeWidth={`${size}em`}>
            {dots.map((dot, k) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: dots have no names
              <path key={k} d={`M${place(dot).join(" ")}h0.001`} />
            ))}
          </g>
        </svg>
        {own && (
          <span
            className="dot-map-own"
            data-side={left > 60 ? "left" : "right"}
            style={{ left: `${left}%`, top: `${top}%` }}
          >
            <b>You</b>
          </span>
        )}
      </div>
      <div className="dot-map-axis" data-axis="location">
        <b>{location[0]}</b>
        <span>Location θ</span>
        <b>{location[1]}</b>
      </div>
    </div>
  );
}
