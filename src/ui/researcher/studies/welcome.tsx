// A newcomer's first minute: answer the example, find one's own estimate, or look at a simulated study.
import type { ReactNode } from "react";
import { Button, ErrorNotice, LinkButton, useAction } from "../../controls/index.ts";
import { makeDemo } from "./study-actions.ts";

/** Invented positions, from 0 to 100: the picture only shows what is meant. */
const PEOPLE = [18, 30, 39, 46, 54, 63, 78];
const YOU = 5;

function RangePicture(): ReactNode {
  return (
    <svg viewBox="0 0 240 84" aria-hidden="true">
      <path className="welcome-faint" d="M4 42h232M4 37v10M236 37v10" />
      <path className="welcome-thick" d="M104 42h84" />
      <path d="M104 26v32M188 26v32" />
    </svg>
  );
}

function EstimatesPicture(): ReactNode {
  return (
    <svg viewBox="0 0 240 84" aria-hidden="true">
      {PEOPLE.map((position, rank) => (
        <g
          key={position}
          className={rank === YOU ? undefined : "welcome-faint"}
          transform={`translate(${2.4 * position} ${75 - 11 * rank})`}
        >
          <path className="welcome-thin" d="M-34 0h68" />
          <path className="welcome-thick" d="M-11 0h22" />
          {rank === YOU && (
            <text x="-42" y="4">
              you
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

function CrowdPicture(): ReactNode {
  // The golden angle scatters the dots evenly, thinning towards the edge.
  const dots = Array.from({ length: 70 }, (_, k) => [
    120 + 1.55 * k ** 0.98 * Math.cos(2.4 * k),
    42 + 1.5 * k ** 0.76 * Math.sin(2.4 * k),
  ]);
  return (
    <svg viewBox="0 0 240 84" aria-hidden="true">
      <path className="welcome-dots" d={dots.map(([x, y]) => `M${x} ${y}h.01`).join("")} />
    </svg>
  );
}

export function Welcome({ hasAnswered }: { hasAnswered: boolean }): ReactNode {
  const demo = useAction(makeDemo);
  return (
    <>
      <div className="welcome">
        <div className="ui-card">
          <RangePicture />
          <h2>Answer with ranges</h2>
          <p>Try a short questionnaire as a participant would. A few answers are enough.</p>
          <LinkButton variant={hasAnswered ? "plain" : "primary"} href="#/take/example" target="_blank">
            Answer the example
          </LinkButton>
        </div>
        <div className="ui-card">
          <EstimatesPicture />
          <h2>Find your estimate</h2>
          <p>It appears beside everyone else's, and sharpens with each answer that you give in the other tab.</p>
          <LinkButton variant={hasAnswered ? "primary" : "plain"} href="#/study/example/live">
            See the estimates
          </LinkButton>
        </div>
        <div className="ui-card">
          <CrowdPicture />
          <h2>Or look at a full study</h2>
          <p>Simulated participants fill every chart and the report. They are kept apart from real ones.</p>
          <Button isPending={demo.isPending} onPress={() => demo.run()}>
            Make a demo study
          </Button>
        </div>
      </div>
      <ErrorNotice error={demo.error} />
    </>
  );
}
