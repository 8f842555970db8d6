// The explorer's state lives in the address, as in #/explore/range/location=1.5&tau=2, so that a link restores it.
import { useEffect, useState } from "react";

/** Browsers refuse a page that rewrites its address at every frame of a drag. */
const SETTLE_MS = 200;

export interface ExplorerState {
  view: string;
  values: URLSearchParams;
}

/** Gives the named values new ones; `undefined` restores a default. */
export type Change = (values: Record<string, number | string | undefined>) => void;

export interface ViewProps {
  values: URLSearchParams;
  onChange: Change;
}

function readAddress(): ExplorerState {
  const [, , view = "", values] = location.hash.split("/");
  return { view, values: new URLSearchParams(values) };
}

export function addressOf({ view, values }: ExplorerState): string {
  return ["#/explore", view, values.toString()].filter(Boolean).join("/");
}

export function changed(values: URLSearchParams, changes: Parameters<Change>[0]): URLSearchParams {
  const next = new URLSearchParams(values);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, String(value));
  }
  return next;
}

export function useAddress(): [ExplorerState, (state: ExplorerState) => void] {
  const [state, setState] = useState(readAddress);
  useEffect(() => {
    const follow = (): void => setState(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    const before = location.hash;
    // The user may have followed a link meanwhile.
    const timer = setTimeout(
      () => location.hash === before && history.replaceState(null, "", addressOf(state)),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  }, [state]);
  return [state, setState];
}
