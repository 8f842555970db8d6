// Replications averaged for each size and parameter. No fit is left out, whether it converged or not.
import { deviation, flatGroup, mean, quantile, sort } from "d3-array";
import type { Estimate } from "../fit-result.ts";
import type { Criterion, Dependence, Parameter, Replication } from "./replicate.ts";

/** `se` is the Monte Carlo error of the mean over replications. */
export interface Recovery extends Parameter, Record<Criterion, Estimate> {
  persons: number;
  items: number;
  replications: number;
  notConverged: number;
}

/** Workers finish in any order, and a sum depends on the order of its terms. */
export function inOrder(replications: Replication[]): Replication[] {
  return sort(
    replications,
    ({ persons }) => persons,
    ({ items }) => items,
    ({ replication }) => replication,
  );
}

function meanWithError(values: number[]): Estimate {
  const known = values.filter(Number.isFinite);
  return { estimate: mean(known) ?? Number.NaN, se: (deviation(known) ?? Number.NaN) / Math.sqrt(known.length) };
}

export function averageReplications(replications: Replication[]): Recovery[] {
  const entries = inOrder(replications).flatMap((fit) => fit.parameters.map((parameter) => ({ fit, parameter })));
  const groups = flatGroup(
    entries,
    ({ parameter }) => parameter.name,
    ({ fit }) => fit.persons,
    ({ fit }) => fit.items,
  );
  return groups.map(([name, persons, items, members]) => {
    const of = (criterion: Criterion): Estimate => meanWithError(members.map(({ parameter }) => parameter[criterion]));
    return {
      name,
      level: members[0].parameter.level,
      persons,
      items,
      replications: members.length,
      notConverged: members.filter(({ fit }) => !fit.converged).length,
      correlation: of("correlation"),
      bias: of("bias"),
      rmse: of("rmse"),
      coverage: of("coverage"),
      mse: of("mse"),
      width: of("width"),
    };
  });
}

/** The mean over all data sets, and the range that holds 95% of them. */
export function averageDependence(replications: Replication[], kind: keyof Dependence): [number, number, number] {
  const values = inOrder(replications).map(({ dependence }) => dependence?.[kind]);
  const [middle, low, high] = [mean(values), quantile(values, 0.025), quantile(values, 0.975)];
  return [middle ?? Number.NaN, low ?? Number.NaN, high ?? Number.NaN];
}
