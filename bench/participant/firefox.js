// The system's Firefox, driven over WebDriver BiDi. Playwright drives only a Firefox build of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 120_000;

function findFirefox() {
  const folders = process.env.PATH.split(delimiter);
  const found = folders.flatMap((folder) => [join(folder, "firefox-esr"), join(folder, "firefox")]).find(existsSync);
  if (!found) throw new Error("Install Firefox (Debian's package is firefox-esr).");
  return found;
}

async function connect(child) {
  for await (const line of createInterface(child.stderr)) {
    const address = line.match(/WebDriver BiDi listening on (\S+)/)?.[1];
    if (!address) continue;
    const socket = new WebSocket(`${address}/session`);
    await once(socket, "open");
    return socket;
  }
  throw new Error("Firefox ended before it listened.");
}

function commandsOver(socket) {
  const replies = new Map();
  socket.addEventListener("message", ({ data }) => {
    const reply = JSON.parse(data);
    replies.get(reply.id)?.(reply);
  });
  return async (method, params) => {
    const id = replies.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const reply = await new Promise((resolve) => replies.set(id, resolve));
    if (reply.type === "error") throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };
}

export async function launchFirefox() {
  const profile = mkdtempSync(join(tmpdir(), "leeway-firefox-"));
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const child = spawn(findFirefox(), flags, { stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(child, "exit");
  const send = commandsOver(await connect(child));
  child.stderr.resume();
  const { capabilities } = await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });

  async function evaluate(work, argument) {
    const expression = `(async () => JSON.stringify((await (${work})(${JSON.stringify(argument)})) ?? null))()`;
    const outcome = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
    if (outcome.type === "exception") throw new Error(outcome.exceptionDetails.text);
    return JSON.parse(outcome.result.value);
  }

  return {
    version: capabilities.browserVersion,
    evaluate,
    /** Sends a command to the one tab. */
    send: (method, params) => send(method, { context, ...params }),
    async waitFor(work, argument) {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
        const value = await evaluate(work, argument);
        if (value) return value;
      }
      throw new Error(`Firefox never reached: ${work}`);
    },
    async close() {
      await send("browser.close", {}).catch(() => child.kill());
      await exit;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
