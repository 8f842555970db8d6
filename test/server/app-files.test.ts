import { expect, test } from "vitest";
import { testServer } from "./support/test-server.ts";

test("a file comes in the smallest encoding that the browser takes, and reads the same in each", async () => {
  const { url } = await testServer();
  async function encodingFor(accepted) {
    const reply = await fetch(`${url}assets/app.js`, { headers: { "accept-encoding": accepted } });
    expect(await reply.text()).toBe("export {};");
    return reply.headers.get("content-encoding");
  }
  expect(await encodingFor("gzip, deflate, br")).toBe("gzip");
  await expect.poll(() => encodingFor("gzip, deflate, br"), { timeout: 30_000 }).toBe("br");
  expect(await encodingFor("gzip, deflate")).toBe("gzip");
  expect(await encodingFor("identity")).toBeNull();
});
