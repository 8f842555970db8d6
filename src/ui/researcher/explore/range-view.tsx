// What the Dirichlet dual response model expects of one person on one item (figures 2 and 3 of Kloft et al., 2023).
import type { ReactNode } from "react";
import { ddrmInformation } from "../../../analysis/describe/information.ts";
import { expectedShares, sampleAnswers } from "../../../analysis/explorer/answers.ts";
import { ddrmShapes } from "../../../models/formulas.ts";
import { InformationSketch, onScale, SAMPLE_SIZE, SampleSketch } from "./answer-sketches.tsx";
import { Dials, useDials } from "./dials.tsx";
import { line } from "./sketch.tsx";
import { Ternary } from "./ternary.tsx";
import { ViewFrame } from "./view-frame.tsx";

export function RangeView(): ReactNode {
  const { location, expansion, tau, alpha, alphaExpansion, seed } = useDials();
  const shapes = ddrmShapes(alpha * location, alphaExpansion * expansion, tau);
  const sample = sampleAnswers(shapes, SAMPLE_SIZE, seed);
  const [lower, width] = expectedShares(shapes);
  const item = { delta: 0, gamma: 0, alphaLocation: alpha, alphaExpansion };
  const finding = `The dual response model (DDRM) expects a range from ${onScale(lower)} to ${onScale(lower + width)}.`;
  return (
    <ViewFrame
      finding={finding}
      controls={<Dials names={["location", "expansion", "tau", "alpha", "alphaExpansion"]} />}
    >
      <SampleSketch
        title="Ranges that they might give"
        caption="The dashed lines are the expected bounds, and the solid line is the expected middle."
        summary={finding}
        expected={{ middle: lower + width / 2, bounds: [lower, lower + width] }}
      >
        {(place) => (
          <path
            className="explore-ranges"
            d={sample.map(([below, within], k) => line(place, [100 * below, 100 * (below + within)], [k, k])).join("")}
          />
        )}
      </SampleSketch>
      <Ternary shapes={shapes} sample={sample} />
      <InformationSketch
        dial="location"
        position={location}
        tau={tau}
        information={(at, tau) => ddrmInformation(at, expansion, { ...item, tau }).theta}
      />
      <InformationSketch
        dial="expansion"
        position={expansion}
        tau={tau}
        information={(at, tau) => ddrmInformation(location, at, { ...item, tau }).eta}
      />
    </ViewFrame>
  );
}
