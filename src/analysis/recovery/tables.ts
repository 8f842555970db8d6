// A recovery study's results as the tables that the command and the planner save.
import type { Frame } from "../../exchange/write/frame.ts";
import { inOrder, type Recovery } from "./average.ts";
import type { Replication } from "./replicate.ts";

const MAIN_CRITERIA = ["correlation", "bias", "rmse", "coverage"] as const;

function frameOf<Row>(rows: Row[], columns: Record<string, (row: Row) => number | undefined>): Frame {
  return Object.entries(columns).map(([name, read]) => ({
    name,
    label: name,
    values: Float64Array.from(rows, (row) => Number((read(row) ?? Number.NaN).toPrecision(6))),
  }));
}

function sizeColumns(rows: Recovery[]): Frame {
  return [
    { name: "parameter", label: "parameter", values: rows.map(({ name }) => name) },
    ...frameOf(rows, { persons: (row) => row.persons, items: (row) => row.items }),
  ];
}

/** Of the persons' and the items' parameters. */
function recoveryFrame(recoveries: Recovery[]): Frame {
  const rows = recoveries.filter(({ level }) => level !== "model");
  return [
    ...sizeColumns(rows),
    ...MAIN_CRITERIA.flatMap((name) => frameOf(rows, { [name]: (row) => row[name].estimate })),
  ];
}

/** Also of the single variables, and with Monte Carlo errors. */
function detailsFrame(rows: Recovery[]): Frame {
  return [
    ...sizeColumns(rows),
    ...frameOf(rows, { replications: (row) => row.replications, not_converged: (row) => row.notConverged }),
    ...([...MAIN_CRITERIA, "mse", "width"] as const).flatMap((name) =>
      frameOf(rows, { [name]: (row) => row[name].estimate, [`${name}_se`]: (row) => row[name].se }),
    ),
  ];
}

function fitsFrame(replications: Replication[]): Frame {
  return frameOf(inOrder(replications), {
    persons: (fit) => fit.persons,
    items: (fit) => fit.items,
    replication: (fit) => fit.replication,
    converged: (fit) => Number(fit.converged),
    max_rhat: (fit) => fit.rhat,
    min_ess: (fit) => fit.ess,
    divergences: (fit) => fit.divergences,
    seconds: (fit) => fit.seconds,
    dependence_raw: (fit) => fit.dependence?.raw,
    dependence_estimated: (fit) => fit.dependence?.estimated,
    dependence_true: (fit) => fit.dependence?.true,
  });
}

/** By file name. Each table is made when it is asked for. */
export function resultFiles(recoveries: Recovery[], replications: Replication[]): Record<string, () => Frame> {
  return {
    "recovery.csv": () => recoveryFrame(recoveries),
    "details.csv": () => detailsFrame(recoveries),
    "fits.csv": () => fitsFrame(replications),
  };
}
