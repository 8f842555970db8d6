// What the beta response model expects of one person on one item.
import { max, nice } from "d3-array";
import type { ReactNode } from "react";
import { brmInformation } from "../../../analysis/describe/information.ts";
import { expectedShares, logDensityOf, sampleAnswers } from "../../../analysis/explorer/answers.ts";
import { grid } from "../../../charts/figure.ts";
import { brmShapes } from "../../../models/formulas.ts";
import { InformationSketch, onScale, SAMPLE_SIZE, SampleSketch, SCALE_AXIS } from "./answer-sketches.tsx";
import { Dials, useDials } from "./dials.tsx";
import { dots, line, Sketch } from "./sketch.tsx";
import { ViewFrame } from "./view-frame.tsx";

/** Short of the ends, where the density can be infinite. */
const PLACES = grid(0.25, 99.75, 200);
/** The axis stays put up to this density, so that a sharper curve is seen to rise. */
const USUAL_PEAK = 4;

function DensitySketch({ shapes }: { shapes: number[] }): ReactNode {
  const logDensity = logDensityOf(shapes);
  const density = PLACES.map((at) => Math.exp(logDensity([at / 100, 1 - at / 100])));
  const [, highest] = nice(0, Math.max(USUAL_PEAK, Number(max(density))), 3);
  return (
    <Sketch
      title="Density of all possible answers"
      caption="A beta distribution. Answers spread evenly over the scale would have a density of 1."
      summary={`A beta density with the shapes ${shapes.map((shape) => shape.toFixed(1)).join(" and ")}.`}
      x={SCALE_AXIS}
      y={{ label: "Density", from: 0, to: highest }}
      height={300}
    >
      {(place) => (
        <>
          <path className="explore-region" d={`${line(place, PLACES, density)}L${place(100, 0)}L${place(0, 0)}Z`} />
          <path className="explore-line" d={line(place, PLACES, density)} />
        </>
      )}
    </Sketch>
  );
}

export function PointView(): ReactNode {
  const { location, tau, alpha, seed } = useDials();
  const shapes = brmShapes(alpha * location, tau);
  const answers = sampleAnswers(shapes, SAMPLE_SIZE, seed).map(([below]) => 100 * below);
  const [middle] = expectedShares(shapes);
  const finding = `The beta response model (BRM) expects an answer near ${onScale(middle)}.`;
  return (
    <ViewFrame finding={finding} controls={<Dials names={["location", "tau", "alpha"]} />}>
      <SampleSketch
        title="Points that they might give"
        caption="The line is the expected answer."
        summary={finding}
        expected={{ middle }}
      >
        {(place) => <path className="explore-dots" d={dots(place, answers, [...answers.keys()])} />}
      </SampleSketch>
      <DensitySketch shapes={shapes} />
      <InformationSketch
        dial="location"
        position={location}
        tau={tau}
        information={(at, tau) => brmInformation(at, { delta: 0, tau, alpha })}
      />
    </ViewFrame>
  );
}
