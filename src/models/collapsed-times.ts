// An item whose times say more about a speed than all the others' all but fixes that speed, which in turn fixes the
// item's σ. With very few answers, its own β does the same. Such items are drawn with the speeds and β integrated out.
import { slice } from "../sampler/slice.ts";
import type { Random } from "../stats/random.ts";
import { logSpreadPrior, type Part } from "./part.ts";
import type { Population } from "./population.ts";
import { MOMENTS, parametersOf, Speeds, type TimedItem, timedItems } from "./speeds.ts";
import type { State } from "./state.ts";

/** The share of a residual's variance that the speeds take up, from which an item is drawn here. */
const HIGH_LEVERAGE = 0.35;
/** The draws are nearly independent, and dear, so one in this many iterations is enough. */
const INTERVAL = 2;
const FEW_ANSWERS = 8;
const SLOPE_WIDTH = 0.25;
const LOG_SIGMA_WIDTH = 1;

/** The variance of an answer's predictor. */
function spreadOf(moments: Float64Array, at: number, first: number, second: number): number {
  return first * (first * moments[at + 2] + 2 * second * moments[at + 4]) + second * second * moments[at + 3];
}

export class CollapsedTimes {
  private readonly items: TimedItem[];
  private readonly chosen = new Set<TimedItem>();
  private readonly speeds: Speeds;
  private readonly moments: Float64Array;
  private calls = 0;

  constructor(
    private readonly state: State,
    private readonly random: Random,
  ) {
    this.items = timedItems(state);
    this.speeds = new Speeds(state);
    this.moments = new Float64Array(MOMENTS * state.persons.count);
  }

  /** Takes over the items that need it in the present state, and returns them. For warm-up only. */
  choose(): { part: Part; block: number }[] {
    const { items, speeds, moments, chosen } = this;
    speeds.renew(items, this.random);
    const needsIt = (item: TimedItem): boolean => {
      const count = item.persons.length;
      if (count <= FEW_ANSWERS) return true;
      const { first, second, logSigma } = parametersOf(item);
      speeds.writeMoments(item, moments);
      let spread = 0;
      for (let answer = 0; answer < count; answer++) spread += spreadOf(moments, answer * MOMENTS, first, second);
      return spread / count > HIGH_LEVERAGE * Math.exp(2 * logSigma);
    };
    for (const item of items) if (needsIt(item)) chosen.add(item);
    return [...chosen];
  }

  run(): void {
    const { state, speeds, random } = this;
    if (this.chosen.size === 0 || ++this.calls % INTERVAL !== 0) return;
    speeds.renew(this.items, random);
    for (const item of this.chosen) {
      speeds.weigh(item, -1);
      speeds.writeMoments(item, this.moments);
      this.drawItem(item);
      speeds.weigh(item, 1);
    }
    speeds.draw(random);
    for (const part of state.parts) if (part.layout.response.part === "time") part.evaluate(state.persons);
  }

  /** The log density of the times given the slopes and ln σ, and the mean and precision of β. */
  private integrate(timed: TimedItem, first: number, second: number, logSigma: number): number[] {
    const { moments } = this;
    const { logTimes, part, item } = timed;
    const population = part.columns[0].population as Population;
    const centre = population.priorMean(item);
    const noise = Math.exp(2 * logSigma);
    let precision = population.priorPrecision();
    let sum = 0;
    let total = 0;
    let weight = 0;
    let log = 0;
    for (let answer = 0, variance = 0; answer < logTimes.length; answer++) {
      const at = answer * MOMENTS;
      const own = noise + spreadOf(moments, at, first, second);
      if (own !== variance) {
        variance = own;
        weight = 1 / own;
        log = Math.log(own);
      }
      const residual = logTimes[answer] - centre + first * moments[at] + second * moments[at + 1];
      precision += weight;
      sum += weight * residual;
      total += log + weight * residual * residual;
    }
    return [-0.5 * (total + Math.log(precision) - (sum * sum) / precision), centre + sum / precision, precision];
  }

  private drawItem(timed: TimedItem): void {
    const { random, moments } = this;
    const { columns, size } = timed.part;
    const parameters = parametersOf(timed);
    const slopes = [parameters.first, parameters.second];
    let { logSigma } = parameters;
    const density = (k: number, slope: number, log: number): number => {
      if (slope < 0 || Number.isNaN(log)) return Number.NEGATIVE_INFINITY;
      const [ofTimes] =
        k === 0 ? this.integrate(timed, slope, slopes[1], log) : this.integrate(timed, slopes[0], slope, log);
      return ofTimes - 0.5 * slope * slope + logSpreadPrior(columns[size - 1].power, log);
    };
    const last = size - 3;
    for (let k = 0; k <= last; k++)
      slopes[k] = slice((slope) => density(k, slope, logSigma), slopes[k], SLOPE_WIDTH, random);

    // Where other items say little of the speed, only the variance that it and the noise give together is known.
    const unknown = timed.persons.length > 0 ? moments[2 + last] : 0;
    const [start, noise] = [slopes[last], Math.exp(2 * logSigma)];
    const traded = (slope: number): number => 0.5 * Math.log(noise + unknown * (start * start - slope * slope));
    slopes[last] = slice(
      (slope) => density(last, slope, traded(slope)) - 2 * (traded(slope) || 0),
      start,
      SLOPE_WIDTH,
      random,
    );
    logSigma = slice((log) => density(last, slopes[last], log), traded(slopes[last]), LOG_SIGMA_WIDTH, random);

    const [, mean, precision] = this.integrate(timed, slopes[0], slopes[1], logSigma);
    const drawn = [mean + random.normal() / Math.sqrt(precision), ...slopes.slice(0, last + 1), logSigma];
    for (const [k, { values }] of columns.entries()) values[timed.item] = drawn[k];
  }
}
