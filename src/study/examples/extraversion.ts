// The design of Kloft et al. (2023), section 5.1, with statements written for Leeway. They are not validated.
import type { SliderFields } from "../kinds/slider.ts";
import type { Item, Study } from "../schema.ts";

type Statement = [text: string, key?: "reverse"];

const RANGE_STATEMENTS: Statement[] = [
  ["I strike up a chat with whoever is next to me in a queue."],
  ["A full room lifts my mood."],
  ["I take my lunch break alone if I can.", "reverse"],
  ["I am the one who suggests getting together."],
  ["I would sooner phone someone than write to them."],
  ["After an hour of company I start looking for the door.", "reverse"],
  ["I introduce myself before anyone introduces me."],
  ["I hope the seat beside me stays empty.", "reverse"],
  ["My calendar fills up because I want it to."],
  ["I take the stairs two at a time."],
  ["A day with nothing planned is my idea of a good day.", "reverse"],
  ["I still have energy when others are ready to stop."],
  ["As one activity ends, I am already lining up the next."],
  ["I need a long run-up before I get going.", "reverse"],
  ["I set the pace when I walk with others."],
  ["I say yes to an outing before I know the details."],
  ["I choose the route I have never taken."],
  ["A last-minute invitation feels like a burden to me.", "reverse"],
  ["I put my hand up when someone asks for a volunteer."],
  ["I am drawn to wherever the noise is coming from."],
  ["I watch from the side while others have a go.", "reverse"],
  ["In an unfamiliar town I soon get talking to the locals."],
  ["People can hear my laugh from the next room."],
  ["Small pieces of good news make me want to celebrate."],
  ["Even when I am delighted, it hardly shows.", "reverse"],
  ["I wake up looking forward to the people I will see."],
  ["My enthusiasm rubs off on those around me."],
  ["I stay cool while everyone else is cheering.", "reverse"],
  ["I greet people as if I had missed them."],
  ["I work out what I think by saying it aloud."],
  ["I rehearse a remark until the moment for it has passed.", "reverse"],
  ["When music comes on, I am among the first to move."],
  ["I tell stories with my hands and my whole face."],
  ["I lower my voice so that strangers will not notice me.", "reverse"],
  ["I am happy to look silly if it gets a group going."],
  ["I leave it to others to break a silence.", "reverse"],
];

const POINT_STATEMENTS: Statement[] = [
  ["Time with other people recharges me."],
  ["I come away from most events with a new acquaintance."],
  ["In a group I listen far more than I speak.", "reverse"],
  ["My best weekends are the ones with no visitors.", "reverse"],
  ["When a group cannot decide, I make the call."],
  ["I speak up early in a discussion."],
  ["I go along with a plan rather than argue for my own.", "reverse"],
  ["I feel uneasy when all eyes turn to me.", "reverse"],
  ["I bring momentum to whatever I join."],
  ["Friends have trouble keeping up with me."],
  ["A busy day leaves me with nothing to spare.", "reverse"],
  ["It takes a lot to get me excited.", "reverse"],
];

const slider: SliderFields = {
  showNumbers: true,
  anchors: [{ value: 0, label: "Does not apply at all" }, { value: 50 }, { value: 100, label: "Fully applies" }],
};

function sliders(kind: "dual" | "single", prefix: string, statements: Statement[]): Item[] {
  return statements.map(([text, key], index) => ({
    kind,
    id: `${prefix}${String(index + 1).padStart(2, "0")}`,
    text,
    scale: "extraversion",
    ...(key && { reverse: true }),
  }));
}

const WELCOME = `# How outgoing are you, and how much does it vary?

You will see 48 short statements, which takes about eight minutes.

For the first 36, mark a **range**: from how little to how well the statement fits you across everyday situations, at work and in private. Leave rare extremes aside.

*This is an example. Its statements have not been validated, so its results are no assessment of you.*`;

const SECOND_PART = `# Now one point instead of a range

For the last 12 statements, mark the **one point** that says how well each fits you overall.`;

export function extraversionStudy(): Study {
  return {
    format: 1,
    id: "example",
    title: "Extraversion (unvalidated example)",
    blocks: [
      {
        id: "ranges",
        prompt: "Across situations, how well does this apply to you?",
        slider,
        items: [
          { kind: "instructions", id: "welcome", text: WELCOME },
          { kind: "practice", id: "practice" },
          ...sliders("dual", "range", RANGE_STATEMENTS),
        ],
      },
      {
        id: "points",
        prompt: "Overall, how well does this apply to you?",
        slider,
        items: [
          { kind: "instructions", id: "second-part", text: SECOND_PART },
          ...sliders("single", "point", POINT_STATEMENTS),
        ],
      },
    ],
  };
}
