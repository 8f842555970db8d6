// noUiSlider builds the track, the bar and the handles, and keeps them in place in either direction.
import { type API, create } from "nouislider";
import { type RefObject, useLayoutEffect, useMemo, useRef } from "react";
import type { SliderSettings } from "../../study/slider-settings.ts";

interface Track {
  track: RefObject<HTMLDivElement | null>;
  /** An element inside each handle to render into. They exist before the track does, which saves a render. */
  slots: HTMLElement[];
}

export function useTrack(values: number[], { min, max }: SliderSettings, isRtl: boolean): Track {
  const track = useRef<HTMLDivElement>(null);
  const slider = useRef<API>(null);
  const count = values.length;
  const slots = useMemo(() => Array.from({ length: count }, () => document.createElement("span")), [count]);

  useLayoutEffect(() => {
    const element = track.current as HTMLElement;
    // noUiSlider offsets its handles by the direction that the whole document has at this moment.
    element.dataset.pageDir = document.dir;
    const api = create(element, {
      range: { min, max },
      start: slots.map(() => min),
      connect: slots.length === 2,
      direction: isRtl ? "rtl" : "ltr",
      behaviour: "none",
      animate: false,
      keyboardSupport: false,
    });
    // Each handle holds a native range input, the only slider that touch screen readers can all adjust.
    const handles = [...element.querySelectorAll(".noUi-handle")];
    for (const [index, handle] of handles.entries()) handle.append(slots[index]);
    api.on("update", () => {
      for (const handle of handles) {
        for (const name of handle.getAttributeNames()) if (/^(role|aria-)/.test(name)) handle.removeAttribute(name);
      }
    });
    slider.current = api;
    return () => api.destroy();
  }, [min, max, slots, isRtl]);

  useLayoutEffect(() => slider.current?.set(values, false));

  return { track, slots };
}
