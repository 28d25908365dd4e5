import { createServer } from "node:net";
import { unpollHandler } from "unpoll-webhooks/node";
import { expect, test } from "vitest";
import { SECRET, serve } from "../support/http.ts";
import { run } from "./run.ts";

const answering = (status, body) => (request, response) =>
  request.resume().on("end", () => response.writeHead(status).end(JSON.stringify(body)));

const library = (options) =>
  unpollHandler({ secret: SECRET, onEvent() {}, onError() {}, ...options });

const afterParser = (request, response) =>
  request.resume().on("end", () => library()(request, response));

test.each([
  ["a body that was read first", afterParser, /body/],
  ["a bare code", answering(500, { error: "raw_body_unavailable" }), /body/],
  [
    "the host's own fix",
    answering(500, { error: "raw_body_unavailable", message: "Flip the switch." }),
    /^Flip the switch/,
  ],
  ["a wrong clock", library({ now: () => 0 }), /clock/],
  ["another agent", library({ agentId: crypto.randomUUID() }), /--agent-id/],
  ["a wrong path", answering(404, { error: "Not Found", message: "MARKER" }), /Check the URL/],
  ["a crash", answering(500, { error: "toString", message: "MARKER" }), /Read its log/],
])("probe and trigger advise on %s, and not on the secret", async (_what, listener, advice) => {
  const url = await serve(listener);
  for (const command of ["probe", "trigger"]) {
    const result = await run([command, url, "--json"]);
    const failures = result
      .objects()
      .filter((line) => line.verdict === "fail" || line.expected === false);
    expect([result.status, failures.length > 0]).toEqual([1, true]);
    for (const { fix } of failures) expect(fix).toMatch(advice);
    expect(result.stdout).not.toMatch(/secret|MARKER/);
  }
});

test("probe blames a wrong secret, and not what each later trial varies", async () => {
  const { stdout } = await run(["probe", await serve(library({ secret: `"${SECRET}"` }))]);
  expect(stdout).toContain("no quotes kept from an env file");
  expect(stdout).not.toMatch(/body limit|HMAC|Answer 2xx/);
});

test("probe does not blame the signature check of a receiver that died midway", async () => {
  let count = 0;
  const url = await serve((request, response) =>
    count++ === 0 ? response.end() : request.socket.destroy(),
  );
  const failures = (await run(["probe", url, "--json"]))
    .objects()
    .filter(({ verdict }) => verdict === "fail");
  expect(failures.map(({ fix }) => fix)).toEqual(
    Array(10).fill(expect.stringContaining("without an answer")),
  );
});

test("trigger names the wrong scheme, and a port that is not HTTP", async () => {
  const plain = await serve(() => {});
  expect((await run(["trigger", plain.replace("http", "https")])).stderr).toContain("use http://");
  const other = await serve(
    createServer((socket) =>
      socket
        .on("error", () => {})
        .resume()
        .end("-ERR\r\n"),
    ),
  );
  expect((await run(["trigger", other])).stderr).toContain("did not answer in HTTP");
});
