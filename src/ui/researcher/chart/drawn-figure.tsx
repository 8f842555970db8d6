// A figure's picture: as wide as its place, drawn once it nears the screen, with a tooltip under the pointer.
import { type PointerEvent, type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { drawFigure, figureHeight, type PlacedPanel } from "../../../charts/draw.ts";
import type { Figure } from "../../../charts/figure.ts";
import { PAGE_PALETTE } from "../../../charts/palette.ts";
import { type Tip, tipAt } from "../../../charts/tips.ts";
import { ErrorNotice } from "../../controls/index.ts";
import { pause } from "./save-figure.ts";
import "./chart.css";

function usePlace(frame: RefObject<HTMLElement | null>): { width: number; isNear: boolean } {
  const [width, setWidth] = useState(0);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observers = [
      new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width))),
      new IntersectionObserver((entries) => setNear(entries[entries.length - 1].isIntersecting), {
        rootMargin: "100%",
      }),
    ];
    for (const observer of observers) observer.observe(frame.current as HTMLElement);
    return () => {
      for (const observer of observers) observer.disconnect();
    };
  }, [frame]);
  return { width, isNear };
}

function Tooltip({ tip, width }: { tip: Tip; width: number }): ReactNode {
  return (
    <>
      <span className="chart-pointer" style={{ left: tip.left, top: tip.top }} />
      <div
        role="tooltip"
        className="chart-tip"
        style={{ left: tip.left, top: tip.top, translate: `${(-100 * tip.left) / width}% -100%` }}
      >
        <strong>{tip.heading}</strong>
        {tip.lines.map((line) => (
          <div key={line}>{line}</div>
        ))}
      </div>
    </>
  );
}

/** Memoise `figure`: a new one is drawn anew. */
export function DrawnFigure({ figure }: { figure: Figure }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const panels = useRef<PlacedPanel[]>([]);
  const drawing = useRef(Promise.resolve());
  const [tip, setTip] = useState<Tip | null>(null);
  const [error, setError] = useState<unknown>();
  const { width, isNear } = usePlace(frame);

  useEffect(() => {
    if (width === 0 || !isNear) return;
    let isCurrent = true;
    // A drawing that has begun is finished, so that a figure which changes quickly is still seen to change.
    drawing.current = drawing.current
      .then(async () => {
        if (!isCurrent) return;
        const drawn = await drawFigure(figure, { width, palette: PAGE_PALETTE, document, pause });
        frame.current?.replaceChildren(drawn.svg);
        panels.current = drawn.panels;
      })
      .catch(setError);
    return () => {
      isCurrent = false;
    };
  }, [figure, width, isNear]);

  function point(event: PointerEvent): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    setTip(tipAt(panels.current, event.clientX - left, event.clientY - top));
  }

  return (
    <div className="chart-picture">
      <div
        ref={frame}
        style={{ height: figureHeight(figure, width || innerWidth) }}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && setTip(null)}
        onPointerCancel={() => setTip(null)}
      />
      {tip && <Tooltip tip={tip} width={width} />}
      <ErrorNotice error={error} />
    </div>
  );
}
