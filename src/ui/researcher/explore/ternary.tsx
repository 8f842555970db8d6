// The distribution of ranges on a triangle: narrow ones along the base, and the whole scale at the top.
import { type ReactNode, useId } from "react";
import { dirichletRegions } from "../../../analysis/explorer/regions.ts";
import { dots, line, Picture, type Place, pointAt, REGIONS_IN_WORDS, RegionPaths, SKETCH } from "./sketch.tsx";

const HEIGHT = 300;
const SIDE = 280;
const CENTRE = SKETCH.width / 2;
const BASE = 266;
const RISE = (SIDE * Math.sqrt(3)) / 2;

const place: Place = (below, within) => pointAt(CENTRE + SIDE * (below + within / 2 - 0.5), BASE - RISE * within);

const OUTLINE = `${line(place, [0, 1, 0], [0, 0, 1])}Z`;
const GRID = [0.25, 0.5, 0.75]
  .map((k) => line(place, [k, k, 0], [1 - k, 0, k]) + line(place, [0, 1 - k], [k, k]))
  .join("");

export function Ternary({ shapes, sample }: { shapes: number[]; sample: number[][] }): ReactNode {
  const clip = useId();
  const [below, within] = [0, 1].map((part) => sample.map((shares) => shares[part]));
  return (
    <Picture
      title="Density of all possible ranges"
      caption={`Each range is a point: further right if it lies higher, further up if it is wider. ${REGIONS_IN_WORDS} of the answers.`}
      summary={`A Dirichlet density with the shapes ${shapes.map((shape) => shape.toFixed(1)).join(", ")}.`}
      height={HEIGHT}
    >
      <path className="explore-grid" d={GRID} />
      <clipPath id={clip}>
        <path d={OUTLINE} />
      </clipPath>
      <g clipPath={`url(#${clip})`}>
        <RegionPaths regions={dirichletRegions(shapes)} place={place} />
      </g>
      <path className="explore-faint" d={OUTLINE} />
      <path className="explore-specks" d={dots(place, below, within)} />
      <text x={CENTRE} y={BASE - RISE - 8}>
        0 to 100
      </text>
      {[0, 50, 100].map((position) => (
        <text key={position} x={CENTRE + SIDE * (position / 100 - 0.5)} y={BASE + 18}>
          {position} to {position}
        </text>
      ))}
    </Picture>
  );
}
