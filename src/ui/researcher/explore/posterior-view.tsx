// From answers to traits: the posterior of location θ and expansion η narrows with each range that is set.
import { memo, type ReactNode, useState } from "react";
import {
  type Marginal,
  TRAIT_LIMIT,
  type TraitPosterior,
  traitPosterior,
} from "../../../analysis/explorer/posterior.ts";
import { grid } from "../../../charts/figure.ts";
import { decimal, span } from "../../../charts/format.ts";
import { sliderSettings } from "../../../study/slider-settings.ts";
import { counted } from "../../../study/words.ts";
import { Button } from "../../controls/index.ts";
import { Slider } from "../../slider/slider.tsx";
import { changeValues, useExplorer, useValues } from "./address.ts";
import { dots, line, REGIONS_IN_WORDS, RegionPaths, Sketch } from "./sketch.tsx";
import { ViewFrame } from "./view-frame.tsx";

const SCALING = { alphaLocation: 0.5, alphaExpansion: 0.5 };
/** The parameters are made up. */
const ITEMS = [
  { key: "a", text: "I start conversations.", ...SCALING, delta: -0.3, gamma: 0, tau: 1.5 },
  { key: "b", text: "I want company after work.", ...SCALING, delta: 0.2, gamma: 0.4, tau: 1.3 },
  { key: "c", text: "I speak up in a large group.", ...SCALING, delta: 0.7, gamma: -0.3, tau: 1.6 },
  { key: "d", text: "I say yes to invitations.", ...SCALING, delta: -0.7, gamma: 0.1, tau: 1.4 },
];
const SETTINGS = sliderSettings({ kind: "dual", showNumbers: true });
const TRAIT_AXIS = { from: -5, to: 5 };
/** The circle that holds 95% of two independent standard normals. */
const PRIOR_RADIUS = Math.sqrt(-2 * Math.log(0.05));
const ANGLES = grid(0, 2 * Math.PI, 61);
const PRIOR_CIRCLE = [Math.cos, Math.sin].map((part) => ANGLES.map((angle) => PRIOR_RADIUS * part(angle)));

/** As in "20-65". */
function readRange(text: string | null): number[] | null {
  const ends = /^(\d+)-(\d+)$/.exec(text ?? "")?.slice(1);
  return ends?.map((end) => Math.min(100, Number(end))).sort((a, b) => a - b) ?? null;
}

function Question({ name, text }: { name: string; text: string }): ReactNode {
  const answer = useExplorer(({ values }) => values.get(name));
  return (
    <div>
      <span className="ui-label">{text}</span>
      <Slider
        label={text}
        settings={SETTINGS}
        value={readRange(answer)}
        onChange={(range) => changeValues({ [name]: range?.join("-") })}
      />
    </div>
  );
}

const Questions = memo(function Questions(): ReactNode {
  const [round, setRound] = useState(0);
  function clear(): void {
    changeValues(Object.fromEntries(ITEMS.map(({ key }) => [key, undefined])));
    setRound(round + 1);
  }
  return (
    <div className="explore-questions">
      {ITEMS.map(({ key, text }) => (
        <Question key={`${key}${round}`} name={key} text={text} />
      ))}
      <Button small variant="quiet" onPress={clear}>
        Clear the answers
      </Button>
    </div>
  );
});

function Narrowing({ steps, summary }: Pick<TraitPosterior, "steps"> & { summary: string }): ReactNode {
  const counts = [0, ...ITEMS.map((_, k) => k + 1)];
  return (
    <Sketch
      title="Answer by answer"
      caption="Medians and 95% intervals of location θ (left of each pair) and expansion η (right)."
      summary={summary}
      x={{ label: "Answers so far", from: -0.5, to: ITEMS.length + 0.5, marks: counts }}
      y={{ label: "Trait", ...TRAIT_AXIS }}
      height={350}
    >
      {(place) =>
        (["theta", "eta"] as const).map((trait, side) => {
          const at = steps.map((_, k) => k + 0.3 * (side - 0.5));
          const bars = steps.map(({ [trait]: [low, , high] }, k) => line(place, [at[k], at[k]], [low, high]));
          const medians = steps.map((step) => step[trait][1]);
          return (
            <g key={trait}>
              <path className="explore-bars" data-trait={trait} d={bars.join("")} />
              <path className="explore-marker" d={dots(place, at, medians)} />
            </g>
          );
        })
      }
    </Sketch>
  );
}

const inWords = ([low, median, high]: Marginal): string => `${decimal(median, 1)} ${span(low, high, 1)}`;
const toTrait = (share: number): number => TRAIT_LIMIT * (2 * share - 1);

export function PosteriorView(): ReactNode {
  const values = useValues();
  const answers = ITEMS.flatMap((item) => {
    const range = readRange(values.get(item.key));
    return range ? [{ item, range }] : [];
  });
  const { regions, steps } = traitPosterior(answers);
  const { theta, eta } = steps[answers.length];
  const finding =
    answers.length === 0
      ? "Set how well each statement fits you, as a range from 0 to 100."
      : `After ${counted(answers.length, "answer")}, location θ is ${inWords(theta)} and expansion η is ${inWords(eta)}.`;
  return (
    <ViewFrame finding={finding} controls={<Questions />}>
      <Sketch
        title="Where this person may be"
        caption={`${REGIONS_IN_WORDS} of the posterior. The dashed circle holds 95% of all people. The items' parameters are made up.`}
        summary={finding}
        x={{ label: "Location θ", ...TRAIT_AXIS }}
        y={{ label: "Expansion η", ...TRAIT_AXIS }}
        height={350}
      >
        {(place) => (
          <>
            <RegionPaths regions={regions} place={(x, y) => place(toTrait(x), toTrait(y))} />
            <path className="explore-faint explore-dashed" d={line(place, PRIOR_CIRCLE[0], PRIOR_CIRCLE[1])} />
          </>
        )}
      </Sketch>
      <Narrowing steps={steps} summary={finding} />
    </ViewFrame>
  );
}
