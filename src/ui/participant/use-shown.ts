// Shows a page once its images are decoded, and starts its clock at the first paint.
import { type RefObject, useLayoutEffect, useState } from "react";
import { afterPaint, Stopwatch } from "./stopwatch.ts";

interface Shown {
  stopwatch: Stopwatch;
  isShown: boolean;
}

export function useShown(page: RefObject<HTMLElement | null>, isCurrent: boolean): Shown {
  const [stopwatch] = useState(() => new Stopwatch());
  const [isShown, setIsShown] = useState(false);

  useLayoutEffect(() => {
    if (!isCurrent) return undefined;
    const element = page.current as HTMLElement;
    let cancel = (): void => {};

    function reveal(): void {
      if (!element.isConnected) return;
      element.style.visibility = "";
      scrollTo(0, 0);
      element.querySelector<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
      cancel = afterPaint(() => {
        stopwatch.start();
        setIsShown(true);
      });
    }

    const images = [...element.querySelectorAll("img")];
    if (images.length === 0) reveal();
    else {
      element.style.visibility = "hidden";
      void Promise.allSettled(images.map((image) => image.decode())).then(reveal);
    }
    document.addEventListener("visibilitychange", stopwatch.onVisibilityChange);
    return () => {
      cancel();
      document.removeEventListener("visibilitychange", stopwatch.onVisibilityChange);
    };
  }, [page, stopwatch, isCurrent]);

  return { stopwatch, isShown };
}
