// Mouse, touch and pen. noUiSlider's own handling commits on touchstart and blocks scrolling, so this replaces it.
import {
  type DOMAttributes,
  type MouseEvent,
  type PointerEvent,
  type RefCallback,
  type RefObject,
  useCallback,
  useRef,
  useState,
} from "react";
import type { SliderSettings } from "../../study/slider-settings.ts";
import { dragTo, type Grab, grabAt, isWholeScale, type Press, pressedHandle, rangeBetween, tapAt } from "./gestures.ts";
import { advance, type SliderState } from "./slider-state.ts";

/** How far a pointer may wander and still be tapping. */
const SLOP_PX = { mouse: 2, other: 6 };

interface Gesture {
  pointerId: number;
  x: number;
  y: number;
  press: Press;
  grab: Grab;
  /** The value of the anchor that was pressed. */
  anchor?: number;
  isOnReadout: boolean;
  isDragging: boolean;
  before: SliderState;
  current: SliderState;
}

interface Options {
  track: RefObject<HTMLElement | null>;
  settings: SliderSettings;
  isRtl: boolean;
  state: SliderState;
  onState(state: SliderState): void;
  /** Called at the end of a gesture, with the handle that should take the focus. */
  onRelease(handle: number): void;
}

interface Pointer {
  /** For the element that takes the pointer. */
  handlers: DOMAttributes<HTMLElement> & { ref: RefCallback<HTMLElement> };
  gesture: RefObject<Gesture | null>;
  /** What is being dragged. */
  grab: Grab | null;
}

export function usePointer({ track, settings, isRtl, state, onState, onRelease }: Options): Pointer {
  const gesture = useRef<Gesture | null>(null);
  const firstTap = useRef<number | undefined>(undefined);
  const [grab, setGrab] = useState<Grab | null>(null);

  function locate(event: PointerEvent): Omit<Press, "values"> {
    const { left, right, width } = (track.current as HTMLElement).getBoundingClientRect();
    const unitsPerPx = (settings.max - settings.min) / width;
    return { at: settings.min + (isRtl ? right - event.clientX : event.clientX - left) * unitsPerPx, unitsPerPx };
  }

  function reach(active: Gesture, values: number[]): void {
    const { before, current } = active;
    if (current.touched && values.every((value, handle) => value === current.values[handle])) return;
    active.current = advance(before, current, values);
    onState(active.current);
  }

  function ownGesture(event: PointerEvent): Gesture | null {
    return gesture.current?.pointerId === event.pointerId ? gesture.current : null;
  }

  function end(): void {
    gesture.current = null;
    setGrab(null);
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const target = event.target as HTMLElement;
    const anchor = target.closest<HTMLElement>("[data-anchor]")?.dataset.anchor;
    const isOnReadout = target.closest("[data-shifts-range]") !== null;
    const press = { values: state.values, ...locate(event) };
    event.currentTarget.setPointerCapture(event.pointerId);
    gesture.current = {
      pointerId: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      press,
      grab: isOnReadout ? { kind: "range" } : grabAt(press, settings),
      anchor: anchor === undefined ? undefined : Number(anchor),
      isOnReadout,
      isDragging: false,
      before: state,
      current: state,
    };
  }

  function onPointerMove(event: PointerEvent): void {
    const active = ownGesture(event);
    if (!active) return;
    const { at } = locate(event);
    if (!active.isDragging) {
      const [across, down] = [Math.abs(event.clientX - active.x), Math.abs(event.clientY - active.y)];
      const isDrag = event.pointerType === "mouse" ? across > SLOP_PX.mouse : across > Math.max(SLOP_PX.other, down);
      if (!isDrag) return;
      active.isDragging = true;
      setGrab(active.grab);
    }
    reach(active, dragTo(at, active.grab, active.press, settings));
  }

  /** While a range is still the whole scale, two taps are its two ends. Otherwise the nearer handle moves. */
  function tap(at: number, { values, moves }: SliderState): number[] {
    const gestures = moves.reduce((sum, count) => sum + count);
    const first = gestures <= 1 ? firstTap.current : undefined;
    firstTap.current = first === undefined && gestures === 0 && isWholeScale(values, settings) ? at : undefined;
    return first === undefined ? tapAt(values, at, settings) : rangeBetween(first, at, settings);
  }

  function onPointerUp(event: PointerEvent): void {
    const active = ownGesture(event);
    if (!active) return;
    end();
    const { press, anchor, before } = active;
    const pressed = anchor === undefined ? pressedHandle(press) : undefined;
    if (active.isDragging) firstTap.current = undefined;
    else {
      const isSwipe = Math.abs(event.clientY - active.y) > 2 * SLOP_PX.other;
      if (isSwipe || active.isOnReadout) return;
      reach(active, pressed === undefined ? tap(anchor ?? press.at, before) : press.values);
    }
    const moved = active.current.moves.findIndex((count, handle) => count > before.moves[handle]);
    onRelease(moved >= 0 ? moved : (pressed ?? 0));
  }

  /** The browser has taken the gesture for scrolling, or the system has interrupted it. */
  function onPointerCancel(event: PointerEvent): void {
    const active = ownGesture(event);
    if (!active) return;
    end();
    if (active.current !== active.before) onState(active.before);
  }

  // Unless its moves are cancelled, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  // React's own touch listeners are passive, and cannot cancel.
  const ref = useCallback((surface: HTMLElement | null) => {
    surface?.addEventListener("touchmove", (event) => gesture.current?.isDragging && event.preventDefault());
  }, []);

  const handlers: Pointer["handlers"] = {
    ref,
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel,
    // React listens above noUiSlider's handles, so these never reach them.
    onTouchStartCapture: (event) => event.stopPropagation(),
    onMouseDownCapture(event: MouseEvent): void {
      event.stopPropagation();
      event.preventDefault();
    },
  };
  return { handlers, gesture, grab };
}
