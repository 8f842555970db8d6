// A study, its events, and callers of the API, for tests, checks and benchmarks.
import { randomBytes } from "node:crypto";
import { Agent, request } from "node:http";

export const randomId = () => randomBytes(8).toString("hex");

export function studyOf({ items = 3, ...fields } = {}) {
  const sliders = Array.from({ length: items }, (_, k) => ({
    kind: "dual",
    id: `q${k + 1}`,
    text: `Statement ${k + 1}`,
  }));
  return {
    format: 1,
    id: randomId(),
    title: "Test study",
    blocks: [{ id: "main", shuffle: false, items: sliders }],
    ...fields,
  };
}

/** Writes one session's events, as one tab does. */
export class Writer {
  events = [];

  constructor(studyId, { id = randomId(), version = 1 } = {}) {
    Object.assign(this, { studyId, id, version, writer: randomId() });
  }

  get log() {
    return { studyId: this.studyId, id: this.id, version: this.version, events: [...this.events] };
  }

  write(body) {
    const seq = this.events.length;
    this.events.push({ session: this.id, writer: this.writer, seq, step: seq, at: Date.now(), ...body });
    return this.events[seq];
  }

  start(fields) {
    return this.write({
      type: "start",
      format: 1,
      study: this.studyId,
      version: this.version,
      seed: 1,
      language: "en",
      ...fields,
    });
  }

  answer(position = 1, answer = [20, 60], item = `q${position}`) {
    const timing = {
      shownAt: Date.now(),
      submitMs: 2512.3,
      hiddenMs: 0,
      firstTouchMs: 911.4,
      moves: [1, 1],
      input: "touch",
    };
    return this.write({ type: "answer", item, position, answer, timing });
  }

  finish() {
    return this.write({ type: "finish" });
  }
}

/** One device, with its own connections. A call resolves to `{ status, headers, body }`. */
export class Caller {
  headers = {};
  agent = new Agent({ keepAlive: true });

  constructor(url) {
    this.url = url;
  }

  call(method, path, body, headers, signal) {
    const text = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
    const all = {
      "content-type": "application/json",
      "content-length": Buffer.byteLength(text),
      ...this.headers,
      ...headers,
    };
    return new Promise((resolve, reject) => {
      const sent = request(`${this.url}api/${path}`, { method, headers: all, agent: this.agent, signal }, (reply) => {
        const chunks = [];
        reply.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        reply.on("end", () =>
          resolve({ status: reply.statusCode, headers: reply.headers, body: JSON.parse(Buffer.concat(chunks)) }),
        );
      });
      sent.on("error", reject).end(text);
    });
  }

  /** Resolves to the body of a success, and throws otherwise. */
  async must(...call) {
    const { status, body } = await this.call(...call);
    if (status !== 200) throw new Error(`${call[0]} ${call[1]} gave ${status}: ${body.message}`);
    return body;
  }
}

export class Participant extends Caller {
  secret = randomId();

  constructor(url, studyId, session) {
    super(url);
    this.session = new Writer(studyId, session);
    this.path = `studies/${studyId}/sessions/${this.session.id}`;
  }

  async apply(panelId) {
    const reply = await this.call("PUT", this.path, { version: this.session.version, secret: this.secret, panelId });
    if (reply.body.token) this.headers["leeway-token"] = reply.body.token;
    return reply;
  }

  upload(...events) {
    return this.call("POST", `${this.path}/events`, { events });
  }

  /** Is admitted, and uploads the start event. */
  async begin(panelId) {
    const { condition } = (await this.apply(panelId)).body;
    await this.must("POST", `${this.path}/events`, { events: [this.session.start({ condition, panelId })] });
    return this;
  }
}

export class Researcher extends Caller {
  async signIn(link) {
    const { headers } = await this.call("POST", "account/sign-in", { code: link.split("/").at(-1) });
    this.headers.cookie = headers["set-cookie"][0].split(";")[0];
    return this;
  }

  async publish(study, version = 1) {
    await this.must("PUT", `studies/${study.id}/versions/${version}`, { study, publishedAt: Date.now() });
    await this.collect(study.id, { state: "open" });
    return study;
  }

  collect(studyId, change) {
    return this.must("PUT", `studies/${studyId}/collection`, change);
  }

  page(cursor, wait = false) {
    return this.must("GET", `feed?${new URLSearchParams({ ...cursor, ...(wait && { wait: 1 }) })}`);
  }

  /** Every event of a study that the feed holds, repeats included if there were any. */
  async events(studyId) {
    const events = [];
    for (let page = await this.page(); ; page = await this.page(page.cursor)) {
      for (const session of page.sessions) if (session.studyId === studyId) events.push(...session.events);
      if (page.cursor.position === page.head) return events;
    }
  }
}
