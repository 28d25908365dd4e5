// pnpm abuse [--quick]
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startChild } from "../child.ts";
import { table } from "../table.ts";
import { manyDeliveries, type Scenario, scenarios, sendGenuine } from "./scenarios.ts";
import type { Health } from "./server.ts";

const { values } = parseArgs({ options: { quick: { type: "boolean" } } });
const scale = values.quick ? 0.1 : 1;
const row = table("Abuse, under a 128 MB heap", [
  "Host",
  "Scenario",
  "Result",
  "Seconds",
  "Genuine deliveries meanwhile",
  "Log lines",
]);

async function run(host: string, name: string, scenario: Scenario): Promise<void> {
  const server = await startChild<Health>(
    new URL("server.ts", import.meta.url),
    [host],
    ["--expose-gc", "--max-old-space-size=128"],
  );
  const before = await server.report();
  const startedAt = performance.now();
  let [genuine, abusing] = [0, true];
  async function keepSending(): Promise<void> {
    for (; abusing; genuine++, await sleep(50)) await sendGenuine(server.port);
  }
  const abuse = scenario(server, scale).finally(() => {
    abusing = false;
  });
  const [result] = await Promise.all([abuse, keepSending()]);
  const seconds = (performance.now() - startedAt) / 1000;

  // Long enough for lingering connections to close.
  await sleep(2500);
  await sendGenuine(server.port);
  const { heapMb, logLines } = await server.report();
  server.process.disconnect();
  assert.ok(logLines <= 2, `${host}, ${name}: ${logLines} log lines`);
  assert.ok(
    scenario === manyDeliveries || heapMb - before.heapMb < 10,
    `${host}, ${name}: kept ${heapMb - before.heapMb} MB`,
  );
  row(host, name, result, seconds, String(genuine), String(logLines));
}

await run("node:http", "many deliveries", manyDeliveries);
for (const [name, scenario] of Object.entries(scenarios)) {
  for (const host of ["Express", "Fastify", "Koa", "node:http", "fetch"]) {
    await run(host, name, scenario).catch((cause) =>
      Promise.reject(new Error(`${host}, ${name}`, { cause })),
    );
  }
}
