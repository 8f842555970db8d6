// Finishes the example study in Firefox, by mouse and keyboard, with a reload midway.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { launchFirefox } from "../../bench/participant/firefox.js";
import { onStage, storedAnswers } from "../../bench/participant/stage.js";

const PAGE_DOWN = "\uE00F";
const SHOWN = "form[data-shown=true]";

async function finishExample(firefox, url) {
  const act = (type, actions) => firefox.send("input.performActions", { actions: [{ type, id: type, actions }] });
  const pointAt = (selector, percent = 50) =>
    firefox.waitFor(
      ([selector, percent]) => {
        const box = document.querySelector(selector)?.getBoundingClientRect();
        const [x, y] = box ? [box.x + (box.width * percent) / 100, box.y + box.height / 2].map(Math.round) : [];
        return box && { type: "pointerMove", x, y };
      },
      [`${SHOWN} ${selector}`, percent],
    );
  const stroke = (from, to = from) =>
    act("pointer", [from, { type: "pointerDown", button: 0 }, to, { type: "pointerUp", button: 0 }]);
  const drag = async (from, to) => stroke(await pointAt(".noUi-target", from), await pointAt(".noUi-target", to));
  const leaveBy = async (selector) => {
    const button = await pointAt(selector);
    await firefox.evaluate((shown) => void Object.assign(window, { left: document.querySelector(shown) }), SHOWN);
    // Firefox counts clicks on one spot in quick succession as a double click, which the page ignores.
    await firefox.send("input.releaseActions");
    await stroke(button);
    await firefox.waitFor(() => !window.left.isConnected);
  };

  await firefox.send("browsingContext.navigate", { url: `${url}#/take/example`, wait: "complete" });
  await leaveBy("[type=submit]");
  await leaveBy(".take-link");
  const given = [];
  for (let count = 0; count < 48; count++) {
    if (count === 20) await firefox.send("browsingContext.reload", { wait: "complete" });
    if (count === 36) await leaveBy("[type=submit]");
    const item = await firefox.waitFor((shown) => document.querySelector(`${shown} [data-item]`)?.dataset.item, SHOWN);
    if (count < 36) {
      await drag(0, count + 5);
      await drag(100, 80);
      await act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: PAGE_DOWN })),
      );
    } else await drag(50, count + 25);
    given.push({ item, answer: count < 36 ? [count + 5, 70] : count + 25 });
    await leaveBy("[type=submit]");
  }
  await firefox.waitFor(() => document.body.textContent.includes("saved on this device"));
  const stored = await storedAnswers(firefox);
  assert.deepEqual(
    stored.map(({ item, answer }) => ({ item, answer })),
    given,
  );
  assert(stored.every(({ timing }) => timing.submitMs > 0));
  console.log(`Firefox ${firefox.version}: 48 answers given, and stored as given.`);
}

if (globalThis.WebSocket) await onStage(finishExample, launchFirefox);
else {
  // Node 20 has its WebSocket client behind a flag.
  const args = ["--experimental-websocket", import.meta.filename];
  process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
}
