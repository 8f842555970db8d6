// Small plots that follow a drag. A chart builds its picture anew, which takes several frames; these change paths.
import { ticks } from "d3-array";
import { contours } from "d3-contour";
import { memo, type ReactNode, useId } from "react";
import { REGION_MASSES, type Regions } from "../../../analysis/explorer/regions.ts";
import type { Numbers } from "../../../charts/figure.ts";
import { percent } from "../../../charts/format.ts";
import { listed } from "../../../study/words.ts";

/** In the units of the picture, which scales with its place. */
export const SKETCH = { width: 360, left: 46, right: 348, top: 8, belowAxis: 40 };

/** From data to a point of a path. */
export type Place = (x: number, y: number) => string;

interface Axis {
  label: string;
  from: number;
  to: number;
  /** By default, about five round values. */
  marks?: number[];
}

export function line(place: Place, x: Numbers, y: Numbers): string {
  return `M${Array.from(x, (value, k) => place(value, y[k])).join("L")}`;
}

/** A path of no length, which round caps turn into dots. */
export function dots(place: Place, x: Numbers, y: Numbers): string {
  return Array.from(x, (value, k) => `M${place(value, y[k])}h0.01`).join("");
}

export const REGIONS_IN_WORDS = `From the inside out, the areas hold ${listed(REGION_MASSES.map((mass) => percent(mass)).reverse())}`;

/** `place` takes the shares of the way along the grid's columns and rows. */
export function RegionPaths({ regions, place }: { regions: Regions; place: Place }): ReactNode {
  const { heights, size, levels } = regions;
  const tracer = contours().size([size, size]);
  // The tracer puts a grid point at the centre of its cell.
  const along = (position: number): number => (position - 0.5) / (size - 1);
  return REGION_MASSES.map((mass, k) => {
    const rings = tracer.contour(heights as unknown as number[], levels[k]).coordinates.flat();
    const outline = rings.map((ring) => `M${ring.map(([x, y]) => place(along(x), along(y))).join("L")}Z`).join("");
    return <path key={mass} className="explore-region" d={outline} />;
  });
}

export interface PictureText {
  title: string;
  caption: string;
  /** What it shows at the moment, for those who cannot see it. */
  summary: string;
}

export function Picture({
  title,
  caption,
  summary,
  height,
  children,
}: PictureText & { height: number; children: ReactNode }): ReactNode {
  return (
    <figure className="explore-picture" aria-label={title}>
      <strong>{title}</strong>
      <svg viewBox={`0 0 ${SKETCH.width} ${height}`} role="img" aria-label={summary}>
        {children}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function scales(x: Axis, y: Axis, bottom: number): Record<"across" | "up", (value: number) => number> {
  const { left, right, top } = SKETCH;
  return {
    across: (value) => left + ((right - left) * (value - x.from)) / (x.to - x.from),
    up: (value) => bottom - ((bottom - top) * (value - y.from)) / (y.to - y.from),
  };
}

const Axes = memo(
  function Axes({ x, y, bottom }: { x: Axis; y: Axis; bottom: number }): ReactNode {
    const { left, right, top } = SKETCH;
    const { across, up } = scales(x, y, bottom);
    const [xMarks, yMarks] = [x, y].map(({ marks, from, to }) => marks ?? ticks(from, to, 4));
    const written = (value: number): string => String(value).replace("-", "−");
    const grid = [
      ...xMarks.map((mark) => `M${across(mark)},${top}V${bottom}`),
      ...yMarks.map((mark) => `M${left},${up(mark)}H${right}`),
    ];
    return (
      <>
        <path className="explore-grid" d={grid.join("")} />
        {xMarks.map((mark) => (
          <text key={mark} x={across(mark)} y={bottom + 16}>
            {written(mark)}
          </text>
        ))}
        {yMarks.map((mark) => (
          <text key={mark} x={left - 6} y={up(mark) + 4} textAnchor="end">
            {written(mark)}
          </text>
        ))}
        <text x={(left + right) / 2} y={bottom + 35}>
          {x.label}
        </text>
        <text transform={`translate(11,${(top + bottom) / 2}) rotate(-90)`}>{y.label}</text>
      </>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

interface SketchProps extends PictureText {
  x: Axis;
  y: Axis;
  height?: number;
  children(place: Place): ReactNode;
}

export function Sketch({ x, y, height = 250, children, ...text }: SketchProps): ReactNode {
  const { left, right, top, belowAxis } = SKETCH;
  const bottom = height - belowAxis;
  const { across, up } = scales(x, y, bottom);
  const clip = useId();
  return (
    <Picture {...text} height={height}>
      <Axes {...{ x, y, bottom }} />
      <clipPath id={clip}>
        <rect x={left - 5} y={top - 5} width={right - left + 10} height={bottom - top + 10} />
      </clipPath>
      <g clipPath={`url(#${clip})`}>{children((a, b) => pointAt(across(a), up(b)))}</g>
    </Picture>
  );
}

export function pointAt(left: number, top: number): string {
  return `${Math.round(10 * left) / 10},${Math.round(10 * top) / 10}`;
}
