// noUiSlider builds the track, the bar and the handles, and keeps them in place in either direction.
import { type API, create } from "nouislider";
import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { SliderSettings } from "../../study/slider-settings.ts";

interface Track {
  track: RefObject<HTMLDivElement | null>;
  handles: HTMLElement[];
}

export function useTrack(values: number[], { min, max }: SliderSettings, isRtl: boolean): Track {
  const track = useRef<HTMLDivElement>(null);
  const [slider, setSlider] = useState<{ api: API; handles: HTMLElement[] }>();
  const count = values.length;

  useLayoutEffect(() => {
    const element = track.current as HTMLElement;
    // noUiSlider offsets its handles by the direction that the whole document has at this moment.
    element.dataset.pageDir = document.dir;
    const api = create(element, {
      range: { min, max },
      start: new Array(count).fill(min),
      connect: count === 2,
      direction: isRtl ? "rtl" : "ltr",
      behaviour: "none",
      animate: false,
      keyboardSupport: false,
    });
    // Each handle holds a native range input, the only slider that touch screen readers can all adjust.
    const handles = [...api.target.querySelectorAll<HTMLElement>(".noUi-handle")];
    api.on("update", () => {
      for (const handle of handles) {
        for (const name of handle.getAttributeNames()) if (/^(role|aria-)/.test(name)) handle.removeAttribute(name);
      }
    });
    setSlider({ api, handles });
    return () => api.destroy();
  }, [min, max, count, isRtl]);

  useLayoutEffect(() => {
    if (slider?.handles.length === values.length) slider.api.set(values, false);
  }, [slider, values]);

  return { track, handles: slider?.handles ?? [] };
}
