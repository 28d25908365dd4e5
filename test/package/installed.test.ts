import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import manifest from "../../package.json";
import { freePort, SECRET } from "../support/http.ts";
import { available, fromRoot, start } from "../support/processes.ts";
import { leadsSomewhere, linksIn } from "./links.ts";

const outside = mkdtempSync(join(tmpdir(), "unpoll-package-"));
const tarball = join(outside, `unpoll-webhooks-${manifest.version}.tgz`);
// Without what pnpm adds, which would let a consumer find this checkout's packages.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_PATH|npm_(package|lifecycle))/.test(name),
    ),
  ),
  UNPOLL_WEBHOOK_SECRET: SECRET,
};

function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${program} ${args.join(" ")}\n${error.stdout}${error.stderr}`);
  }
}

function consumer(...packages) {
  const folder = mkdtempSync(join(outside, "consumer-"));
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--allow-git=root", ...packages);
  return folder;
}

beforeAll(() => void run(fromRoot(""), "pnpm", "pack", "--pack-destination", outside));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

test("publint and attw are clean", () => {
  const tool = (name, ...args) =>
    run(outside, fromRoot(`test/linters/node_modules/.bin/${name}`), ...args);
  expect(tool("publint", "run", tarball, "--strict")).toContain("All good");
  expect(tool("attw", tarball)).toContain("No problems found");
});

test("an install from git fetches only the build's tools", () => {
  expect(Object.keys(manifest.devDependencies)).toEqual([
    "@types/node",
    "devalue",
    "tsdown",
    "typescript",
  ]);
});

test("a fresh clone installs at most 400 MB for its test command", () => {
  const clone = join(outside, "clone");
  run(outside, "git", "clone", fromRoot(""), clone);
  expect(run(clone, "pnpm", "test", "signature.test.ts")).toContain("1 passed");
  expect(Number.parseInt(run(clone, "du", "-sm", "."), 10)).toBeLessThanOrEqual(400);
});

describe.each([
  ["the tarball", tarball],
  ["git", `git+${pathToFileURL(fromRoot(""))}`],
])("installed from %s", (_source, specifier) => {
  let folder: string;
  beforeAll(() => {
    folder = consumer(specifier);
  });

  test("brings no framework or database client", () => {
    const others = ["express", "fastify", "koa", "pg", "redis", "ioredis"];
    expect(others.filter((name) => existsSync(join(folder, "node_modules", name)))).toEqual([]);
  });

  test.each([
    ["import", "(name) => import(name)"],
    ["require", "require"],
  ])("loads every entry and verifies a delivery by %s", (_how, loader) => {
    const entries = Object.keys(manifest.exports)
      .filter((path) => !path.endsWith(".json"))
      .map((path) => `unpoll-webhooks${path.slice(1)}`);
    const isFramework = (name) => /express|fastify|koa/.test(name);
    const script = `(async (load) => {
      const loadAll = (names) => Promise.all(names.map((name) => load(name)));
      const others = () => Object.keys(require.cache).filter((file) => !file.includes("unpoll-webhooks/dist"));
      const all = Object.assign({}, ...(await loadAll(${JSON.stringify(entries.filter((name) => !isFramework(name)))})));
      const loaded = others();
      await loadAll(${JSON.stringify(entries.filter(isFramework))});
      const hasRawBody = others().some((file) => file.includes("raw-body"));
      const { unpollHandler } = await load("unpoll-webhooks/node");
      const server = require("node:http").createServer(unpollHandler({ onEvent() {} }));
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      const sender = all.createSender({ url: "http://127.0.0.1:" + server.address().port });
      const { delivered } = await sender.send(all.events.text("x".repeat(300000)));
      server.close();
      console.log(JSON.stringify([all.verifyWebhook(all.signDelivery(all.events.text("é/"))).data.text.body, delivered, loaded, hasRawBody]));
    })(${loader})`;
    expect(JSON.parse(run(folder, process.execPath, "-e", script))).toEqual(["é/", true, [], true]);
  });

  test("has every page, heading and example that its manual links to", () => {
    const root = join(folder, "node_modules/unpoll-webhooks");
    const pages = [
      ...readdirSync(root),
      ...readdirSync(join(root, "docs")).map((n) => `docs/${n}`),
    ];
    const links = pages
      .filter((page) => page.endsWith(".md"))
      .flatMap((page) => linksIn(join(root, page)));
    expect(links.length).toBeGreaterThan(50);
    expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
  });

  test("has its command", () => {
    expect(run(folder, "npx", "--no", "--", "unpoll-webhooks", "--version")).toBe(
      `${manifest.version}\n`,
    );
  });
});

const consumers = {
  express: {
    packages: ["express", "@types/express"],
    source: `import express from "express"; import { unpollWebhook } from "unpoll-webhooks/express";
      express().use(unpollWebhook("s")).post("/", (req) => { const id: string | undefined = req.unpollEvent?.id; });`,
  },
  "express 4": {
    packages: ["express@4", "@types/express@4"],
    source: `import express from "express"; import { unpollWebhook } from "unpoll-webhooks/express";
      express().post("/", unpollWebhook("s"), (req) => { const id: string | undefined = req.unpollEvent?.id; });`,
  },
  fastify: {
    packages: ["fastify"],
    source: `import Fastify from "fastify"; import { unpollPlugin } from "unpoll-webhooks/fastify";
      Fastify().register(unpollPlugin).post("/", (request) => { const id: string | undefined = request.unpollEvent?.id; });`,
  },
  koa: {
    packages: ["koa", "@types/koa"],
    source: `import Koa from "koa"; import { unpollWebhook } from "unpoll-webhooks/koa";
      new Koa().use(unpollWebhook("s")).use((ctx) => {
        // @ts-expect-error the event is typed, not any
        ctx.state.unpollEvent?.nothing;
      });`,
  },
  "no framework": {
    packages: [],
    source: `import { DatabaseSync } from "node:sqlite"; import { sqliteInbox, sqliteStore } from "unpoll-webhooks/sqlite";
      import "unpoll-webhooks/node"; import "unpoll-webhooks/fetch"; import "unpoll-webhooks/testing";
      import "unpoll-webhooks/redis"; import "unpoll-webhooks/postgres"; import type { Inbox } from "unpoll-webhooks";
      const inbox: Inbox = sqliteInbox(new DatabaseSync(":memory:"));
      sqliteStore(new DatabaseSync(":memory:"));`,
  },
};

test.each(Object.entries(consumers))(
  "a consumer with only %s compiles, with library checks on",
  (_name, { packages, source }) => {
    const folder = consumer(tarball, "@types/node@24", ...packages);
    for (const file of ["app.mts", "app.cts"]) writeFileSync(join(folder, file), source);
    const flags = [
      "--strict",
      "--noEmit",
      "--skipLibCheck",
      "false",
      "--module",
      "nodenext",
      "--target",
      "es2022",
    ];
    // Together too, since one program can meet both builds' declarations.
    for (const files of [["app.mts"], ["app.cts"], ["app.mts", "app.cts"]]) {
      expect(run(folder, fromRoot("node_modules/.bin/tsc"), ...flags, ...files)).toBe("");
    }
  },
);

test("the public types have no any", () => {
  const declarations = readdirSync(fromRoot("dist")).filter((name) => name.endsWith(".d.mts"));
  const code = declarations
    .map((name) =>
      readFileSync(fromRoot(`dist/${name}`), "utf8").replace(/\/\*.*?\*\/|"[^"\n]*"/gs, ""),
    )
    .join();
  expect(code).toContain("UnpollEvent");
  expect(code).not.toMatch(/\bany\b/);
});

// npm 12 does not run on Node 20, so there it borrows the Node that .ci/run installs.
const newNode = [process.execPath, fromRoot(".ci/tools/node24/bin/node")].find(
  (node) =>
    existsSync(node) && Number(run(outside, node, "-p", "parseInt(process.versions.node)")) >= 24,
);

describe.each([
  [10, process.execPath],
  [12, newNode],
])("on npm %i", (major, node) => {
  test.runIf(available(node, "Node 24", "run .ci/run once, or use Node 24"))(
    "the README's install, receiver, bot and commands work as it says",
    async () => {
      const ports = { 3000: await freePort(), 3001: await freePort() };
      const readme = readFileSync(fromRoot("README.md"), "utf8")
        .replace(/300[01]/g, (port) => ports[port])
        .replace("file:///path/to/unpoll-webhooks", pathToFileURL(fromRoot("")).href);
      const npmFolder = join(consumer(`npm@${major}`), "node_modules/.bin");
      const path = [npmFolder, dirname(node), env.PATH].join(delimiter);
      const folder = mkdtempSync(join(outside, "newcomer-"));
      const shell = (command) => run(folder, "env", `PATH=${path}`, "sh", "-c", command);
      expect(shell("npm --version")).toMatch(new RegExp(`^${major}\\.`));

      shell(/^npm install .*/m.exec(readme)[0]);
      writeFileSync(join(folder, "server.mjs"), /```js\n(.*?)```/s.exec(readme)[1]);
      const server = start(node, ["server.mjs"], {}, folder);
      const trigger = /^npx unpoll-webhooks trigger .*/m.exec(readme)[0];
      const output = await vi.waitFor(() => shell(trigger), 20_000);
      await server.printed(/\n/);
      expect([output, server.stdout]).toEqual([
        expect.stringContaining("200 duplicate"),
        "Received message.received\n",
      ]);

      await server.stop();
      shell(/`(npm install [^`]*libsql)`/.exec(readme)[1]);
      writeFileSync(join(folder, "bot.mjs"), /`bot.mjs`:\n\n```js\n(.*?)```/s.exec(readme)[1]);
      start(node, ["bot.mjs"], {}, folder);
      const chat = /^\$ (npx unpoll-webhooks chat .*)/m.exec(readme)[1];
      const typed = readme.match(/(?<=^you> ).*\n/gm).join("");
      const said = await vi.waitFor(
        () => shell(`printf '${typed}' | ${chat} --reply-port ${ports[3001]}`),
        30_000,
      );
      expect(said).toContain(/^bot> .*/m.exec(readme)[0]);
    },
  );
});
