// A participant's address: #/take/<study>, with parameters before or after the #.

export interface Address {
  mode: "take" | "kiosk" | "preview";
  studyId: string;
  parameters: URLSearchParams;
}

export function readAddress(): Address {
  const [, mode = "take", studyId = "", rest = ""] =
    /^#\/(take|kiosk|preview)\/([\w-]*)[^?&]*(.*)/.exec(location.hash) ?? [];
  // Panels append with ? or &, whatever the link already holds.
  const parameters = new URLSearchParams(`${location.search}${rest}`.replaceAll("?", "&"));
  return { mode: mode as Address["mode"], studyId, parameters };
}

/** Sets or removes one parameter without leaving a step in the history. */
export function changeAddress(name: string, value?: string): void {
  const { mode, studyId, parameters } = readAddress();
  if (value === undefined) parameters.delete(name);
  else parameters.set(name, value);
  const query = String(parameters);
  history.replaceState(history.state, "", `${location.pathname}#/${mode}/${studyId}${query && `?${query}`}`);
}
