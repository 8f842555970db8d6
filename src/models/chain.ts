// One Markov chain. An iteration moves the persons, the items, the hyperparameters and the ridges in turn.
import { BlockHmc } from "../sampler/hmc.ts";
import { Interweaver } from "../sampler/interweave.ts";
import type { Random } from "../stats/random.ts";
import { CollapsedTimes } from "./collapsed-times.ts";
import { CovarianceRows } from "./covariance-rows.ts";
import { FirstAnswers } from "./first-answers.ts";
import { itemMoves, traitMoves } from "./non-centred.ts";
import { observationCount } from "./observations.ts";
import type { Part } from "./part.ts";
import type { Population } from "./population.ts";
import { type Loadings, loadingsOn, shearTraits, shiftTraits, stretchTrait } from "./ridges.ts";
import { isAbilityModel } from "./spec.ts";
import { type LoadedData, State } from "./state.ts";

const SLIDER_TURNS = 1.1;
/** Ability models mix slowly between persons and loadings, which over-relaxation cures. */
const ABILITY_TURNS = 1.6;
const LEARNING_INTERVAL = 12;
/** Observations that the non-centred moves may read in one iteration, if that is more than the fewest passes. */
const INTERWEAVING_WORK = 10_000;
const FEWEST_PASSES = 2;
const MAX_PASSES = 16;

export class Chain {
  readonly state: State;
  readonly personHmc: BlockHmc;
  readonly samplers: BlockHmc[];
  private interweaver: Interweaver | undefined;
  /** Whole rows need a free matrix and more persons than traits. Where they do not do well, single entries move. */
  private readonly rows: CovarianceRows | undefined;
  private readonly movesEntries: boolean;
  /** These two take over the items that HMC cannot mix. */
  readonly firstAnswers: FirstAnswers[];
  private readonly times: CollapsedTimes | undefined;
  private readonly loadings: Loadings[];
  private readonly quarterTurns: number;
  private warmedUp = 0;

  constructor(
    data: LoadedData,
    readonly random: Random,
  ) {
    const state = new State(data);
    this.state = state;
    this.personHmc = new BlockHmc(state.personBlocks, data.heap, random);
    this.samplers = [this.personHmc, ...state.parts.map((part) => new BlockHmc(part, data.heap, random))];
    const { count, size } = state.persons;
    const isFree = data.layout.correlations.length === (size * (size - 1)) / 2;
    this.rows = isFree && count > size + 3 ? new CovarianceRows(state, random) : undefined;
    this.movesEntries = !isFree || count < 5 * size + 30;
    this.times = data.spec.times ? new CollapsedTimes(state, random) : undefined;
    this.firstAnswers = state.parts
      .filter((part) => FirstAnswers.areIn(state, part))
      .map((part) => new FirstAnswers(state, part, random));
    for (const { part } of this.firstAnswers) for (let block = 0; block < part.count; block++) this.hold(part, block);
    this.loadings = data.layout.dimensions.map((_, dimension) => loadingsOn(state, dimension));
    this.quarterTurns = isAbilityModel(data.spec.model) ? ABILITY_TURNS : SLIDER_TURNS;
  }

  get divergences(): number {
    return this.samplers.reduce((sum, hmc) => sum + hmc.divergences, 0);
  }

  private hold(part: Part, block: number): void {
    this.samplers[1 + this.state.parts.indexOf(part)].hold(block);
  }

  /** Not a Markov step: every block climbs before it is drawn, which reaches the posterior from far away. */
  approach(): void {
    for (const hmc of this.samplers) {
      hmc.climb();
      hmc.sweep(1);
    }
    this.drawUpperLevels();
    this.state.placeItems();
  }

  /** An iteration that also tunes the sampler. */
  warmUp(): void {
    const lesson = ++this.warmedUp / LEARNING_INTERVAL;
    for (const hmc of this.samplers) {
      // The weights favour later lessons, when the chain has settled.
      if (Number.isInteger(lesson)) hmc.learnMetric(2 / (lesson + 2));
      hmc.sweep(this.quarterTurns, 2.5 / Math.sqrt(this.warmedUp + 10));
      hmc.divergences = 0;
    }
    if (this.warmedUp === 1 || Number.isInteger(lesson)) this.rows?.tune(this.personHmc.meanCurvatures());
    if (Number.isInteger(lesson)) for (const { part, block } of this.times?.choose() ?? []) this.hold(part, block);
    this.finishIteration(true);
  }

  iterate(): void {
    for (const hmc of this.samplers) hmc.sweep(this.quarterTurns);
    this.finishIteration(false);
  }

  private finishIteration(adapting: boolean): void {
    for (const items of this.firstAnswers) items.run();
    this.times?.run();
    this.drawUpperLevels();
    this.rows?.run(adapting);
    if (!this.interweaver) {
      // Which moves are needed shows only once the chain has reached the posterior.
      const passes = Math.min(
        MAX_PASSES,
        Math.max(FEWEST_PASSES, INTERWEAVING_WORK / observationCount(this.state.data)),
      );
      const moves = [
        ...itemMoves(this.state, this.firstAnswers, (population) => this.errorOf(population)),
        ...(this.movesEntries ? traitMoves(this.state) : []),
      ];
      this.interweaver = new Interweaver(moves, passes, this.random);
    }
    this.interweaver.run(adapting);
    this.state.placeItems();
  }

  /** The standard error that the answers leave of a typical item's value, up to 1. */
  private errorOf({ layout }: Population): number {
    const index = this.state.parts.findIndex((part) => part.layout.columns.includes(layout));
    const curvature = this.samplers[1 + index].meanCurvatures()[this.state.parts[index].layout.columns.indexOf(layout)];
    return curvature > 1 ? 1 / Math.sqrt(curvature) : 1;
  }

  /** Everything that can be drawn without reading an answer. */
  private drawUpperLevels(): void {
    const { state, random } = this;
    const { persons } = state;
    const { dimensions, correlations } = state.data.layout;
    persons.renewSums();
    for (let round = 0; round < (this.movesEntries ? 2 : 1); round++) {
      for (const population of state.populations) population.draw(random);
      for (let k = 0; k < dimensions.length; k++) {
        if (!dimensions[k].alpha) stretchTrait(state, k, this.loadings[k], random);
        else if (this.movesEntries || this.warmedUp === 0)
          persons.drawAlpha(k, (alpha) => state.logAlphaPrior(k, alpha), random);
      }
      if (this.movesEntries) persons.drawCorrelations(correlations, random);
      for (const part of state.parts) if (part.columns[2]?.layout.kind === "loading") shearTraits(state, part, random);
    }
    shiftTraits(state, random);
  }
}
