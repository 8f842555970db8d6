// The pictures that the views of ranges and of points share.
import { max, nice } from "d3-array";
import type { ReactNode } from "react";
import { grid } from "../../../charts/figure.ts";
import { decimal } from "../../../charts/format.ts";
import { DIALS } from "./dials.tsx";
import { dots, line, type PictureText, type Place, Sketch } from "./sketch.tsx";

export const SAMPLE_SIZE = 50;
export const SCALE_AXIS = { label: "Place on the scale", from: 0, to: 100, marks: [0, 25, 50, 75, 100] };
const POSITIONS = grid(DIALS.location.min, DIALS.location.max, 49);
const OTHER_PRECISIONS = [0, 1, 2];

export const onScale = (share: number): string => decimal(100 * share, 0);

interface SampleProps extends PictureText {
  /** As shares of the scale. */
  expected: { middle: number; bounds?: number[] };
  children(place: Place): ReactNode;
}

/** Answers one above the other, with lines at what is expected of them. */
export function SampleSketch({ expected, children, ...text }: SampleProps): ReactNode {
  const y = { label: `${SAMPLE_SIZE} answers`, from: -1, to: SAMPLE_SIZE, marks: [] };
  const rule = (place: Place, share: number): string => line(place, [100 * share, 100 * share], [y.from, y.to]);
  return (
    <Sketch {...text} x={SCALE_AXIS} y={y} height={300}>
      {(place) => (
        <>
          {children(place)}
          <path className="explore-rule" d={rule(place, expected.middle)} />
          <path className="explore-rule explore-dashed" d={expected.bounds?.map((end) => rule(place, end)).join("")} />
        </>
      )}
    </Sketch>
  );
}

interface InformationProps {
  dial: "location" | "expansion";
  position: number;
  tau: number;
  information(position: number, tau: number): number;
}

export function InformationSketch({ dial, position, tau, information }: InformationProps): ReactNode {
  const trait = dial === "location" ? "location θ" : "expansion η";
  const [own, ...others] = [tau, ...OTHER_PRECISIONS].map((each) => POSITIONS.map((at) => information(at, each)));
  const here = information(position, tau);
  const [, highest] = nice(0, Number(max([own, ...others], (curve) => max(curve))), 3);
  return (
    <Sketch
      title={`Information about ${trait}`}
      caption={`How much one answer tells: ${decimal(here)} at the dot. The faint curves are for precisions τ of 0, 1 and 2.`}
      summary={`The information is ${decimal(here)} here.`}
      x={{ label: DIALS[dial].label, from: DIALS[dial].min, to: DIALS[dial].max }}
      y={{ label: "Information", from: 0, to: highest }}
      height={190}
    >
      {(place) => (
        <>
          <path className="explore-faint" d={others.map((curve) => line(place, POSITIONS, curve)).join("")} />
          <path className="explore-line" d={line(place, POSITIONS, own)} />
          <path className="explore-marker" d={dots(place, [position], [here])} />
        </>
      )}
    </Sketch>
  );
}
