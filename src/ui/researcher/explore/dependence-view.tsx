// Why raw widths and locations correlate when the traits do not.
import type { ReactNode } from "react";
import { correlation } from "../../../analysis/describe/correlation.ts";
import { CROWD, drawCrowd } from "../../../analysis/explorer/dependence.ts";
import { decimal } from "../../../charts/format.ts";
import { SCALE_AXIS } from "./answer-sketches.tsx";
import { Dials, useDials } from "./dials.tsx";
import { dots, line, Sketch } from "./sketch.tsx";
import { ViewFrame } from "./view-frame.tsx";

const toScale = (shares: number[]): number[] => shares.map((share) => 100 * share);

export function DependenceView(): ReactNode {
  const { alpha, alphaExpansion, tau, seed } = useDials();
  const crowd = drawCrowd({ alphaLocation: alpha, alphaExpansion, tau }, seed);
  const ofTraits = decimal(correlation(crowd.extremity, crowd.expansion).r);
  const ofMeans = decimal(correlation(crowd.meanDistance, crowd.meanWidth).r);
  const [locations, widths] = [crowd.locations, crowd.widths].map((answers) =>
    toScale(answers.map(([first]) => first)),
  );
  return (
    <ViewFrame
      finding={`These people's traits correlate at ${ofTraits}, and the means of their answers at ${ofMeans}.`}
      controls={<Dials names={["alpha", "alphaExpansion", "tau"]} />}
    >
      <Sketch
        title="1. The traits are unrelated"
        caption={`Each dot is one of ${CROWD.persons} simulated people. How extreme they are says nothing about how much they vary.`}
        summary={`A scatter plot with a correlation of ${ofTraits}.`}
        x={{ label: "Distance of location θ from 0", from: 0, to: 3.5 }}
        y={{ label: "Expansion η", from: -3.5, to: 3.5 }}
      >
        {(place) => <path className="explore-dots" d={dots(place, crowd.extremity, crowd.expansion)} />}
      </Sketch>
      <Sketch
        title="2. But the scale has ends"
        caption="Their answers to one item. Only a range in the middle can be wide, so no answer can lie above the dashed roof."
        summary="All answers lie within a triangle, whose peak is the range from 0 to 100."
        x={{ ...SCALE_AXIS, label: "Middle of the range" }}
        y={{ ...SCALE_AXIS, label: "Width" }}
      >
        {(place) => (
          <>
            <path className="explore-rule explore-dashed" d={line(place, [0, 50, 100], [0, 100, 0])} />
            <path className="explore-dots" d={dots(place, locations, widths)} />
          </>
        )}
      </Sketch>
      <Sketch
        title="3. So the raw means correlate"
        caption={`Their means over ${CROWD.items} items, under the same roof folded at the midpoint. Extreme people look steady only because they lack room. The model allows for the room, and so tells the two traits apart.`}
        summary={`A scatter plot with a correlation of ${ofMeans}.`}
        x={{ label: "Mean distance from the midpoint", from: 0, to: 50 }}
        y={{ ...SCALE_AXIS, label: "Mean width" }}
      >
        {(place) => (
          <>
            <path className="explore-rule explore-dashed" d={line(place, [0, 50], [100, 0])} />
            <path className="explore-dots" d={dots(place, toScale(crowd.meanDistance), toScale(crowd.meanWidth))} />
          </>
        )}
      </Sketch>
    </ViewFrame>
  );
}
