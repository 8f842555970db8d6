// Person fit needs a fitted model. A small slider study gets one by itself; any other when the researcher asks.
import { useEffect, useMemo, useState } from "react";
import { FEWEST_TO_COMPARE, type Flag } from "../../../analysis/quality/flag.ts";
import { isAbilityModel } from "../../../models/spec.ts";
import { jobs } from "./jobs.ts";
import type { Misfit, Overview } from "./roster.ts";

export interface PersonFit {
  state: "unchecked" | "checking" | "checked" | "impossible";
  flags: Flag[];
  error?: unknown;
  check: () => void;
}

const MOST_ANSWERS_UNASKED = 30_000;

interface Checked {
  /** The edition of the responses. */
  of: number;
  misfits: Misfit[];
  error?: unknown;
}

export function usePersonFit(studyId: string, overview: Overview): PersonFit {
  const { edition } = overview;
  const { ids, answerCounts } = overview.roster;
  const isPossible = overview.models.length > 0 && overview.remaining[1] >= FEWEST_TO_COMPARE;
  const isQuick =
    !isAbilityModel(overview.models[0]) && answerCounts.reduce((sum, count) => sum + count, 0) <= MOST_ANSWERS_UNASKED;
  const [asked, setAsked] = useState<number>();
  const [checked, setChecked] = useState<Checked>();
  const isBusy = asked !== checked?.of;
  if (isPossible && isQuick && !isBusy && asked !== edition) setAsked(edition);
  useEffect(() => {
    if (asked === undefined) return undefined;
    const stop = new AbortController();
    jobs.misfits(studyId, stop.signal).then(
      (misfits) => setChecked({ of: asked, misfits }),
      (error) => stop.signal.aborted || setChecked({ of: asked, misfits: [], error }),
    );
    return () => stop.abort();
  }, [studyId, asked]);
  const flags = useMemo(() => {
    const reasons = new Map(checked?.misfits.map(({ participant, reason }) => [participant, reason]));
    const found = reasons.size > 0 ? [...ids.keys()].filter((person) => reasons.has(ids[person])) : [];
    return found.map((person): Flag => ({ person, kind: "person-fit", reason: reasons.get(ids[person]) as string }));
  }, [checked, ids]);
  const isCurrent = checked !== undefined && (isQuick || checked.of === edition);
  const state = !isPossible ? "impossible" : isCurrent ? "checked" : isBusy ? "checking" : "unchecked";
  return { state, flags, error: checked?.error, check: () => setAsked(edition) };
}
