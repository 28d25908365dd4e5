import { createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { examine } from "../../packages/cli/src/probe/examine.ts";
import { systemNetwork } from "../../packages/cli/src/probe/index.ts";
import { trials } from "../../packages/cli/src/probe/trials.ts";
import { SECRET, serve, signed } from "../support/http.ts";
import { startScript } from "../support/processes.ts";
import { run } from "./run.ts";

test.each(["express", "fastify", "koa"])(
  "passes the %s example, with a remark on its address",
  async (name) => {
    const result = await run(["probe", await startScript(`examples/${name}.ts`).url(), "--json"]);
    expect([result.status, result.objects().map(({ verdict }) => verdict)]).toEqual([
      0,
      ["note", ...Array(12).fill("ok")],
    ]);
  },
);

/** A receiver that shares no code with the library, and has the one flaw named. */
const handWritten = (flaw, bodies) => async (request, response) => {
  const body = await text(request);
  bodies.push(JSON.parse(body));
  const { "x-unpoll-timestamp": timestamp, "x-unpoll-signature": signature } = request.headers;
  const macOver = flaw === "serialises again" ? JSON.stringify(JSON.parse(body)) : body;
  const matches =
    signature ===
    `v1=${createHmac("sha256", SECRET).update(`${timestamp}.${macOver}`).digest("hex")}`;
  const fresh = flaw === "ignores the time" || Math.abs(Date.now() / 1000 - timestamp) < 300;
  const waved = flaw === "verifies nothing" || (flaw === "lets unsigned requests in" && !signature);
  if (flaw === "redirects") response.writeHead(308, { location: "/webhook/" });
  else if (flaw === "has a small limit" && body.length > 100_000) response.writeHead(413);
  else response.writeHead(waved || (matches && fresh) ? 200 : 401);
  response.end();
};

test.each([
  ["is sound", []],
  ["verifies nothing", ["unsigned", "forged", "tampered", "stale", "future"]],
  ["ignores the time", ["stale", "future"]],
  ["serialises again", ["escapes"]],
  ["lets unsigned requests in", ["unsigned"]],
  ["has a small limit", ["512 KB"]],
  ["redirects", ["redirect"]],
])("examines a receiver that %s, sending only receipts", async (flaw, failures) => {
  const bodies = [];
  const result = await run(["probe", await serve(handWritten(flaw, bodies)), "--json"]);
  expect(result.objects().filter(({ verdict }) => verdict === "fail")).toMatchObject(
    failures.map((word) => ({ check: expect.stringContaining(word), fix: expect.any(String) })),
  );
  expect(result.status).toBe(failures.length > 0 ? 1 : 0);
  expect(new Set(bodies.map(({ type }) => type))).toEqual(new Set(["message.status"]));
});

test("gives no credit for refusals to a receiver that refuses everything", async () => {
  const result = await run([
    "probe",
    await serve((_request, response) => response.writeHead(401).end()),
  ]);
  expect(result.stdout).not.toContain("ok    refuses");
  expect(result.status).toBe(1);
});

// The network here is a stand-in: none of these addresses is ever contacted.
describe("--production", () => {
  async function examineAt(url, addresses) {
    const network = {
      resolve: vi.fn(async () => addresses),
      post: vi.fn(async () => ({ status: 200 })),
    };
    const findings = [];
    for await (const finding of examine(new URL(url), trials(SECRET), true, network))
      findings.push(finding);
    return { ...network, findings };
  }
  const PUBLIC = ["93.184.215.14", "2606:2800:21f:cb07::1"];
  const refused = [
    "127.0.0.1",
    "10.0.0.1",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.169.254",
    "100.100.100.200",
    "168.63.129.16",
    "0.0.0.0",
    "192.0.0.192",
    "::1",
    "::",
    "fe80::1",
    "fd00:ec2::254",
    "::ffff:10.0.0.1",
    "::ffff:a9fe:a9fe",
    "::7f00:1",
    "64:ff9b::a00:1",
    "2002:a00:1::",
  ];

  test.each([
    ...refused.map((address) => ["https://bot.example/", [...PUBLIC, address]]),
    ["http://bot.example/", PUBLIC],
    ["https://bot.example:8443/", PUBLIC],
  ])("fails %s at %j before connecting", async (url, addresses) => {
    const { findings, post } = await examineAt(url, addresses);
    expect(findings).toMatchObject([
      { verdict: "FAIL", check: expect.stringContaining("address") },
    ]);
    expect(post).not.toHaveBeenCalled();
  });

  test("resolves once, and connects to what it judged", async () => {
    const { findings, resolve, post } = await examineAt("https://bot.example:443/", PUBLIC);
    expect(findings[0].verdict).toBe("ok");
    expect(resolve).toHaveBeenCalledOnce();
    expect(new Set(post.mock.calls.map(([, addresses]) => addresses))).toEqual(new Set([PUBLIC]));
  });
});

test("the real connector uses the addresses it is given, and --production reaches it", async () => {
  const listener = vi.fn((_request, response) => response.end());
  const url = new URL(await serve(listener));
  expect((await run(["probe", url.href, "--production"])).status).toBe(1);
  expect(listener).not.toHaveBeenCalled();
  url.hostname = "pinned.invalid";
  expect((await systemNetwork(5000).post(url, ["127.0.0.1"], signed())).status).toBe(200);
});
