import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { events } from "unpoll-webhooks/testing";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { post, SECRET, signed } from "../support/http.ts";
import { fromRoot } from "../support/processes.ts";
import { expectReceiver } from "./expectations.ts";
import { project, recipe } from "./recipes.ts";

// What wrangler does for CommonJS packages such as pg.
const NODE_MODULES = "crypto dns events net path stream string_decoder tls util util/types".split(
  " ",
);
const banner = `${NODE_MODULES.map((name, n) => `import node${n} from "node:${name}";`).join("")}
const require = (name) => ({ ${NODE_MODULES.map((name, n) => `"${name}": node${n}`)} })[name.replace("node:", "")] ?? {};`;

async function bundle(entryPoint) {
  const { outputFiles } = await build({
    entryPoints: [entryPoint],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    conditions: ["workerd"],
    external: ["cloudflare:*", "pg-native"],
    banner: { js: banner },
  });
  return outputFiles[0].text;
}

let script: string;
let inboxScript: string;
beforeAll(async () => {
  script = await bundle(fromRoot("test/hosts/fixtures/worker.mjs"));
  inboxScript = await bundle(fromRoot("test/hosts/fixtures/inbox-worker.mjs"));
});

async function deploy(compatibilityDate, bindings, contents = script) {
  const worker = new Miniflare({
    modules: [{ type: "ESModule", path: "worker.mjs", contents }],
    compatibilityDate,
    compatibilityFlags: ["nodejs_compat"],
    bindings: { UNPOLL_WEBHOOK_SECRET: SECRET, ...bindings },
    host: "127.0.0.1",
    cf: false,
  });
  onTestFinished(() => worker.dispose());
  const url = await worker.ready;
  return { send: (delivery) => post(url, delivery), runs: async () => (await fetch(url)).json() };
}

describe.each(["2024-09-23", "2026-01-01", "2026-07-01"])("workerd at %s", (date) => {
  test("verifies, refuses and deduplicates", async () => {
    const { send, runs } = await deploy(date);
    const event = await expectReceiver(send);
    expect(await runs()).toEqual([event.id]);
  });

  test("keeps a slow event's claim past its lease, after a quick event's request has ended", async () => {
    const { send, runs } = await deploy(date, { LEASE_SECONDS: 1.2 });
    const [quick, slow] = [events.text("0"), events.text("3000")];
    await send(signed(quick));
    const first = send(signed(slow));
    await expect.poll(runs).toContain(slow.id);
    await sleep(1500);
    expect((await send(signed(slow))).code).toBe("event_in_progress");
    expect([(await first).status, await runs()]).toEqual([200, [quick.id, slow.id]]);
  });
});

test.runIf(hasPostgres())("two isolates share PostgreSQL, under concurrent copies", async () => {
  const database = await startPostgres();
  onTestFinished(database.stop);
  const bindings = { DATABASE_URL: database.url };
  const isolates = [await deploy("2026-07-01", bindings), await deploy("2026-07-01", bindings)];
  const sent = Array.from({ length: 10 }, (_, n) => events.text(`${n * 10}`));
  const answers = [];
  for (let round = 0; round < 3; round++) {
    const posts = sent.flatMap((event) => isolates.map(({ send }) => send(signed(event))));
    answers.push(await Promise.all(posts));
  }
  expect(answers.at(-1).map(({ json }) => json)).toEqual(Array(20).fill({ duplicate: true }));
  const runs = await Promise.all(isolates.map(({ runs }) => runs()));
  expect(runs.flat().sort()).toEqual(sent.map(({ id }) => id).sort());
});

test.runIf(hasPostgres())("the docs' recipe remembers an event across isolates", async () => {
  const database = await startPostgres();
  onTestFinished(database.stop);
  const code = `const handle = () => {};\n${recipe("hosts", "Cloudflare Workers")}`;
  const contents = await bundle(join(project({ "worker.mjs": code }), "worker.mjs"));
  const deployRecipe = (date) => deploy(date, { DATABASE_URL: database.url }, contents);
  const event = await expectReceiver((await deployRecipe("2026-07-01")).send);
  const { send } = await deployRecipe("2024-09-23");
  expect((await send(signed(event))).json).toEqual({ duplicate: true });
});

describe.runIf(hasPostgres())("the inbox", { timeout: 60_000 }, () => {
  /** Eight senders' messages, some of which come while others' turns run. */
  async function workOffEight(date) {
    const database = await startPostgres();
    onTestFinished(database.stop);
    const { send, runs } = await deploy(date, { DATABASE_URL: database.url }, inboxScript);
    const sent = [0, 1500, 300, 0, 600, 100, 900, 0].map((ms, n) =>
      events.text(`${ms}`, { data: { from: `user:${n}` } }),
    );
    const answers = await Promise.all(sent.slice(0, 4).map((event) => send(signed(event))));
    for (const event of sent.slice(4)) answers.push(await send(signed(event)));
    expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(200));
    await expect.poll(runs, { timeout: 30_000, interval: 100 }).toMatchObject({ endedCalls: 8 });
    return { ids: sent.map(({ id }) => id), ...(await runs()) };
  }

  test.each(["2024-10-14", "2026-07-01"])("at %s, runs 8 messages 8 times", async (date) => {
    const { ids, runs, errors, stats } = await workOffEight(date);
    expect([runs.sort(), errors]).toEqual([ids.sort(), []]);
    expect(stats).toMatchObject({ waiting: 0, running: 0, failed: 0 });
  });

  test.each(["2024-09-23", "2024-10-13"])("at %s, keeps them and names the date", async (date) => {
    expect(await workOffEight(date)).toMatchObject({
      runs: [],
      errors: Array(8).fill(expect.stringContaining("compatibility date of 2024-10-14 or later")),
      stats: { waiting: 8 },
    });
  });
});

test.each(["2024-09-23", "2026-07-01"])("at %s, the inbox refuses a URL", async (date) => {
  const code = `import { postgresInbox } from "unpoll-webhooks/postgres";
    export default {
      fetch: () =>
        Promise.resolve("postgres://127.0.0.1/app")
          .then(postgresInbox)
          .then(() => Response.json("opened"), ({ message }) => Response.json(message)),
    };`;
  const contents = await bundle(join(project({ "worker.mjs": code }), "worker.mjs"));
  const { runs: outcome } = await deploy(date, {}, contents);
  expect(await outcome()).toContain("Pass postgresInbox a query function that opens a Client");
});
