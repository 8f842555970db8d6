// How participants arrive from a panel, and how they return to it.
import type { EventOf } from "./events.ts";
import { LIMITS } from "./limits.ts";
import type { Panel } from "./schema.ts";

export type Arrival = Pick<EventOf<"start">, "panelId" | "parameters">;

const PROLIFIC_RETURN = "https://app.prolific.com/submissions/complete?cc={code}";
/** Such as {{%PROLIFIC_PID%}}, %SURVEY_CODE% or [ID]: the panel has not filled it in. */
const PLACEHOLDER = /[{}]|^%.*%$|^\[.*\]$|^<.*>$/;

export function idParameterOf(panel: Panel): string {
  return panel.idParameter ?? (panel.kind === "prolific" ? "PROLIFIC_PID" : "id");
}

/** The parameters that are recorded beside the id. */
export function parametersOf({ kind, parameters = [] }: Panel): string[] {
  return [...new Set([...(kind === "prolific" ? ["STUDY_ID", "SESSION_ID"] : []), ...parameters])];
}

export function needsPanelId(panel?: Panel): panel is Panel {
  return panel !== undefined && (panel.kind !== "other" || panel.idParameter !== undefined);
}

export function arrivalFrom(address: URLSearchParams, panel?: Panel): Arrival {
  if (!panel) return {};
  const read = (name: string): string | undefined =>
    [...address]
      .map(([key, value]) => (key.toLowerCase() === name.toLowerCase() ? value.trim() : ""))
      .findLast((value) => value && value.length <= LIMITS.parameterLength && !PLACEHOLDER.test(value));
  const parameters = parametersOf(panel).flatMap((name): [string, string][] => {
    const value = read(name);
    return value ? [[name, value]] : [];
  });
  return { panelId: read(idParameterOf(panel)), parameters: parameters.length > 0 ? parameters : undefined };
}

/** The code and the address that a participant leaves with. One who declined never gets those for completing. */
export function departure(
  panel: Panel,
  start: EventOf<"start">,
  declined: boolean,
): { code?: string; address?: string } {
  const code = declined ? panel.declineCode : panel.completionCode;
  const own = declined ? panel.declineRedirect : panel.redirect;
  const template = own ?? (panel.kind === "prolific" && code ? PROLIFIC_RETURN : undefined);
  if (!template || !/^https?:\/\//.test(template)) return { code };
  const values = new Map([
    ...(start.parameters ?? []),
    ["id", start.panelId ?? ""],
    ["code", code ?? ""],
    ["session", start.session],
  ]);
  const address = template.replace(/\{([\w.-]+)\}/g, (_, name) => encodeURIComponent(values.get(name) ?? ""));
  if (panel.kind !== "sona" || declined) return { code, address };
  // SONA shows researchers its address with a stand-in for the code, which they paste as it is.
  const credit = new URL(address);
  credit.searchParams.set("survey_code", start.panelId ?? "");
  return { code, address: credit.href };
}
