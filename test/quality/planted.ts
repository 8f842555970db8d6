// A simulated study with careless participants and one mis-keyed item, and what the flags make of it.
import { fitModel } from "../../src/analysis/fit.ts";
import { answersOf } from "../../src/analysis/quality/answers.ts";
import { answerCarelessly, CARELESS_STYLES } from "../../src/analysis/quality/careless.ts";
import { findFlags } from "../../src/analysis/quality/flags.ts";
import { itemKeys } from "../../src/analysis/quality/item-keys.ts";
import { crossedTable, designStudy, drawAnswers, valuesOf } from "../../src/analysis/simulate.ts";
import { drawTruth } from "../../src/analysis/truth.ts";
import { Random } from "../../src/stats/random.ts";

export { FLAG_LABELS } from "../../src/analysis/quality/flag.ts";

const MIS_KEYED = 1;

/** Every third item is reverse-keyed, and one more is reversed without saying so. */
export function plantedStudy({ model, persons, items, scales, perStyle, seed }) {
  const random = new Random(seed);
  const { spec, participants } = designStudy({ model, persons, items, scales, times: true });
  spec.items = spec.items.map((item, index) => ({ ...item, reverse: index % 3 === 0 || index === MIS_KEYED }));
  const truth = valuesOf(drawTruth(spec, participants, random));
  const table = drawAnswers(spec, crossedTable(participants, spec.items, random), truth, random);
  const styles = participants.map((_, person) => CARELESS_STYLES[Math.floor(person / perStyle)] ?? "earnest");
  for (const [person, style] of styles.entries()) {
    const rows = spec.items.map((_, item) => person * items + item);
    if (style !== "earnest") answerCarelessly(table, rows, style, random);
  }
  table.items = spec.items.with(MIS_KEYED, { ...spec.items[MIS_KEYED], reverse: false });
  return { table, styles };
}

/** Person fit comes from a real fit of the spoilt data, as it does for a researcher. */
export async function screen(design) {
  const { table, styles } = plantedStudy(design);
  const answers = answersOf(table);
  const flags = findFlags(answers, await fitModel(table, { seed: design.seed, chains: 1, draws: 200 }));
  return {
    people: styles.map((style, person) => ({
      style,
      kinds: flags.filter((flag) => flag.person === person).map((flag) => flag.kind),
    })),
    items: itemKeys(answers).map(({ item, suspect }) => ({ isMisKeyed: item === MIS_KEYED, suspect })),
  };
}
