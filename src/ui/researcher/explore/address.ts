// The explorer's state lives in the address, as in #/explore/range/location=1.5&tau=2, so that a link restores it.
import { useLayoutEffect } from "react";
import { create } from "zustand";

/** Browsers refuse a page that rewrites its address at every frame of a drag. */
const SETTLE_MS = 200;

interface ExplorerState {
  view: string;
  values: URLSearchParams;
}

function readAddress(): ExplorerState {
  const [, , view = "", values] = location.hash.split("/");
  return { view, values: new URLSearchParams(values) };
}

/** A store, so that a drag renders the open view and not the page around it. */
export const useExplorer = create(readAddress);

export function currentAddress(): string {
  const { view, values } = useExplorer.getState();
  const settings = values.toString();
  return `#/explore/${view || "range"}${settings && `/${settings}`}`;
}

let pendingWrite: ReturnType<typeof setTimeout> | undefined;

function update(changes: Partial<ExplorerState>): void {
  useExplorer.setState(changes);
  clearTimeout(pendingWrite);
  const before = location.hash;
  // The user may follow a link meanwhile.
  pendingWrite = setTimeout(
    () => location.hash === before && history.replaceState(null, "", currentAddress()),
    SETTLE_MS,
  );
}

export function openView(view: string): void {
  update({ view });
}

/** `undefined` restores a default. */
export function changeValues(changes: Record<string, number | string | undefined>): void {
  const values = new URLSearchParams(useExplorer.getState().values);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) values.delete(name);
    else values.set(name, String(value));
  }
  update({ values });
}

export function useValues(): URLSearchParams {
  return useExplorer(({ values }) => values);
}

export function useFollowAddress(): void {
  useLayoutEffect(() => {
    const follow = (): void => useExplorer.setState(readAddress());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
}
