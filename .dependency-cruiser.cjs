// The direction of imports between the folders of src/; docs/architecture.md explains it.
const direct = {
  study: [],
  stats: [],
  sampler: ["stats"],
  models: ["sampler", "study"],
  analysis: ["models"],
  exchange: ["analysis"],
  store: ["study"],
  charts: ["analysis"],
  report: ["charts"],
  ui: ["exchange", "store", "report"],
  server: ["exchange", "report"],
  cli: ["server"],
};
const reachable = (folder) => [folder, ...direct[folder].flatMap(reachable)];
const values = { dependencyTypesNot: ["type-only"] };

module.exports = {
  forbidden: [
    ...Object.keys(direct).map((folder) => ({
      name: `imports-of-${folder}`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^src/", pathNot: `^src/(${reachable(folder).join("|")})/`, ...values },
    })),
    {
      name: "participant-loads-nothing-of-the-researcher",
      severity: "error",
      from: { path: "^src/ui/(participant|slider)/" },
      to: { path: "^src/(ui/(researcher|controls)|charts|report)/", ...values },
    },
    {
      name: "node-only-in-server-and-cli",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(server|cli)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
