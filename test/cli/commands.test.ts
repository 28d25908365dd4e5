import { buffer } from "node:stream/consumers";
import { describeEvent } from "unpoll-webhooks";
import { unpollHandler } from "unpoll-webhooks/node";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { forged, freePort, post, SECRET, serve, signed } from "../support/http.ts";
import { run, saved, startCommand } from "./run.ts";

async function receiver() {
  const calls = [];
  const url = await serve(
    unpollHandler({ secret: SECRET, onEvent: (event) => calls.push(event), onError() {} }),
  );
  return { url, calls };
}

const AGENT = "11111111-1111-4111-8111-111111111111";

test("--version, and --help with examples", async () => {
  expect((await run(["--version"])).stdout).toBe(`${version}\n`);
  for (const command of [[], ["trigger"], ["listen"], ["probe"], ["verify"], ["chat"], ["inbox"]]) {
    const { status, stdout } = await run([...command, "--help"]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(`^Usage: unpoll-webhooks ${command}[^]*Examples:`),
    ]);
  }
});

test.each([
  [[], "give a command"],
  [["trigger"], "give one URL"],
  [["trigger", "localhost:3000"], "must start with http"],
  [["trigger", "URL", "--nope"], "Unknown option '--nope'"],
  [["trigger", "URL", "--secret=MARKER"], "visible to others"],
  [["trigger", "URL", "--secret-file", "MARKER"], "--secret-file: no such file"],
  [["trigger", "URL", "--file", "."], "cannot read the file given to --file"],
  [["trigger", "URL", "--file", "a", "--text", "b"], "cannot go with --text"],
  [["trigger", "URL", "--kind", "toString"], "--kind must be one of"],
  [["trigger", "URL", "--kind", "read", "--text", "a"], "has no text"],
  [["trigger", "URL", "--stdin"], "no lines"],
  [["trigger", "URL", "--repeat", "0"], "--repeat must be"],
  [["probe", "URL", "--agent-id", "7"], "must be a UUID"],
  [["verify"], "give --file"],
  [["chat", "URL", "--reply-port", "70000"], "--reply-port must be"],
  [["chat", "http://localhost:3001/"], "is the bot's"],
  [["inbox", "status"], "give INBOX, then"],
  [["inbox", "", "status"], "INBOX must be"],
  [["inbox", "mysql://me:MARKER@127.0.0.1/app", "status"], "INBOX must be"],
  [["inbox", "postgres://127.0.0.1:1/MARKER@127.0.0.1/app", "status"], "percent-encode"],
  [["inbox", "postgres://me:a@127.0.0.1#MARKER@127.0.0.1/app", "status"], "percent-encode"],
  [["inbox", "postgres://127.0.0.1:1/app", "status", "--namespace", ""], "--namespace must be"],
  [["inbox", "postgres://127.0.0.1:1/app", "status", "--schema", ""], "schema must be"],
  [["inbox", "a.db", "status", "--schema", "a"], "only with a postgres:// URL"],
  [["inbox", "a.mjs", "status", "--namespace", "a"], "its own namespace"],
  [["inbox", "a.db", "sql"], "sql is for PostgreSQL"],
  [["inbox", "a.db", "pause"], "needs --agent-id"],
  [["inbox", "a.db", "status", "--agent-id", "MARKER"], "must be a UUID"],
  [["inbox", "a.db", "retry", "7", "--agent-id", AGENT], "retry --all"],
  [["inbox", "a.db", "inspect", "--agent-id", AGENT], "needs --from"],
  [["inbox", "a.db", "erase", "--from", "MARKER", "--yes"], "needs --agent-id"],
  [["inbox", "a.db", "erase", "MARKER", "--agent-id", AGENT, "--yes"], "takes no ID"],
  [["inbox", "a.db", "erase", "--agent-id", AGENT, "--from", "", "--yes"], "--from is empty"],
  [["inbox", "a.db", "erase", "--agent-id", AGENT, "--from=a", "--from=MARKER"], "--from once"],
  [["inbox", ".", "status"], "not a file"],
  [["inbox", "a.mjs", "retry"], "takes one turn's ID"],
  [["inbox", "a.mjs", "retry", "7", "--all"], "takes no ID"],
  [["inbox", "a.mjs", "discard", "--all"], "only with retry"],
  [["inbox", "a.mjs", "failed", "--max-failed", "0"], "only with status"],
  [["listen"], "no secret", { UNPOLL_WEBHOOK_SECRET: "" }],
])("%j is wrong use, said in one line", async (args, message, env) => {
  const { url, calls } = await receiver();
  const { status, stdout, stderr } = await run(
    args.map((arg) => (arg === "URL" ? url : arg)),
    { env },
  );
  expect([status, stdout, calls]).toEqual([2, "", []]);
  expect(stderr).toMatch(/^unpoll-webhooks: (?!.*MARKER).*\n$/);
  expect(stderr).toContain(message);
});

test.each(["trigger", "probe"])(
  "%s says in one line that a connection was refused",
  async (command) => {
    const { status, stderr } = await run([command, `http://127.0.0.1:${await freePort()}/MARKER`]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^unpoll-webhooks: [\d.:]+ refused the connection[^\nM]*\n$/),
    ]);
  },
);

test.each([
  [`${SECRET}\n`, 0, /^$/],
  [`\ufeff${SECRET}\r\n`, 0, /^$/],
  [Buffer.from(`\ufeff${SECRET}`, "utf16le"), 2, /not UTF-8/],
  [`${SECRET}\nsecond`, 2, /several lines/],
  ["\n", 2, /is empty/],
])("secret file %#", async (content, status, stderr) => {
  const result = await run(["trigger", (await receiver()).url, "--secret-file", saved(content)], {
    env: { UNPOLL_WEBHOOK_SECRET: "wrong" },
  });
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
});

describe("trigger", () => {
  test("sends every kind", async () => {
    const { url, calls } = await receiver();
    const listed = [
      "text",
      "image",
      "audio",
      "video",
      "document",
      "sticker",
      "reaction",
      "delivered",
      "read",
    ];
    for (const kind of [
      ...listed,
      "quote",
      "reaction-removed",
      "unlisted-message",
      "unlisted-status",
      "unlisted-event",
    ])
      await run(["trigger", url, "--kind", kind]);
    expect(calls.map((event) => describeEvent(event).kind)).toEqual([
      ...listed,
      "text",
      "reaction",
      "unlisted",
      "unlisted",
      "unlisted",
    ]);
  });

  test("repeats one event, and shows each attempt with no colour in a pipe", async () => {
    const { url, calls } = await receiver();
    const { id } = events.text();
    const { status, stdout } = await run([
      "trigger",
      url,
      "--text",
      "hé",
      "--repeat",
      "2",
      "--from",
      "user:9",
      "--agent-id",
      id,
    ]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^ok {4}200 {2}\d+ ms {2}event \S+\nok {4}200 duplicate .*\n$/),
    ]);
    expect(calls).toMatchObject([{ agent_id: id, data: { from: "user:9", text: { body: "hé" } } }]);
  });

  test("sends one text for each line of input", async () => {
    const { url, calls } = await receiver();
    await run(["trigger", url, "--stdin"], { input: "\ufeffone\r\n\r\ntwö\nthree" });
    expect(calls.map(({ data }) => data.text.body)).toEqual(["one", "twö", "three"]);
    expect(
      await run(["trigger", url, "--stdin"], { input: Buffer.from("twö", "latin1") }),
    ).toMatchObject({ status: 2, stderr: expect.stringContaining("not UTF-8") });
  });

  test("sends a file's exact bytes", async () => {
    const bodies = [];
    const url = await serve(async (request, response) =>
      response.end(void bodies.push(await buffer(request))),
    );
    const bytes = Buffer.from([0xef, 0xbb, 0xbf, 0xff, 13, 10]);
    await run(["trigger", url, "--file", saved(bytes)]);
    expect(bodies).toEqual([bytes]);
  });

  test.each([
    ["--stale", "timestamp_out_of_tolerance"],
    ["--forged", "signature_mismatch"],
  ])("expects %s to be refused", async (flag, code) => {
    const refused = await run(["trigger", (await receiver()).url, flag, "--json"]);
    expect([refused.status, refused.objects()]).toMatchObject([
      0,
      [{ expected: true, status: 401, code }],
    ]);
    for (const status of [200, 404]) {
      const url = await serve((_request, response) => response.writeHead(status).end());
      expect((await run(["trigger", url, flag])).status).toBe(1);
    }
  });

  test("exits 1 on an unexpected answer, whose text cannot reach the terminal raw", async () => {
    const url = await serve((_request, response) =>
      response.writeHead(500).end(JSON.stringify({ error: "\u001b[2J\nok" })),
    );
    expect(await run(["trigger", url])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("FAIL  500 \\u001b[2J\\u000aok"),
    });
    expect((await run(["trigger", url, "--expect", "500"])).status).toBe(0);
  });
});

describe("listen", () => {
  const event = events.text("MARKER\u001b[2J\n\u009b\u202e🙂");
  async function lines(...args) {
    const listener = startCommand(["listen", "--port", "0", ...args]);
    const url = await listener.url();
    for (const delivery of [signed(event), signed(event), forged(event)]) await post(url, delivery);
    expect(await listener.stop("SIGINT")).toBe(0);
    return listener.stdout.trim().split("\n");
  }

  test("prints one line for each request, without content", async () => {
    const patterns = [
      `^ok .* 200 text  event ${event.id}$`,
      `^ok .* 200 duplicate  event ${event.id}$`,
      "^FAIL .* 401 signature_mismatch$",
    ];
    expect(await lines()).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
    expect((await lines("--json")).join()).not.toMatch(/MARKER|wamid|user:/);
  });

  test("prints content on request, escaped", async () => {
    expect((await lines("--show-content"))[0]).toContain("MARKER\\u001b[2J\\n\\u009b\\u202e🙂");
    expect(JSON.parse((await lines("--show-content", "--json"))[0]).data).toEqual(event.data);
  });

  test("says when its port is taken", async () => {
    const { port } = new URL((await receiver()).url);
    expect(await run(["listen", "--port", port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("EADDRINUSE"),
    });
  });
});

describe("verify", () => {
  const timestamp = 1_700_000_000;
  const { body, headers } = signed(undefined, { timestamp });
  const large = signed(events.text("x".repeat(1_100_000)), { timestamp });
  const verify = (content, at = timestamp, env = {}, signature = headers["x-unpoll-signature"]) =>
    run(
      [
        "verify",
        "--json",
        "--file",
        saved(content),
        "--timestamp",
        `${timestamp}`,
        "--signature",
        signature,
        "--at",
        `${at}`,
      ],
      { env },
    );

  test("passes an exact capture", async () => {
    const result = await verify(body);
    expect([result.status, result.objects()]).toMatchObject([
      0,
      [{ verified: true, kind: "text" }],
    ]);
  });

  test.each([
    [": a final newline was added.", `${body}\n`],
    [": a byte-order mark was added and a final newline was added.", `\ufeff${body}\r\n`],
    ["serialised again", JSON.stringify(JSON.parse(body))],
    ["serialised again", JSON.stringify(JSON.parse(body), null, 2)],
    ["UTF-16", Buffer.from(`\ufeff${body}`, "utf16le")],
    ["Check the secret", body.replace("user:", "other:")],
    ["400 s in the past", body, timestamp + 400],
    ["400 s in the future", body, timestamp - 400],
    ["a final newline was added", `${body}\n`, timestamp + 400],
    ["in base64", btoa(body)],
    ["in base64", `\ufeff${btoa(body).replace(/.{76}/g, "$&\r\n")}\r\n`],
    ["kept its quotes", body, timestamp, `"${SECRET}"`],
    ["kept its quotes", body, timestamp, `'${SECRET}'`],
    ["on the receiver. The body is in base64", btoa(body), timestamp, `"${SECRET}"`],
    ["or a comment", body, timestamp, `"${SECRET}" # production`],
    ["whole line of an env file", body, timestamp, `UNPOLL_WEBHOOK_SECRET="${SECRET}"`],
    ["Check the secret", body, timestamp, '"another"'],
    // Indented, this one would be over the limit, which is no sign of a match.
    ["Check the secret", JSON.stringify(Array(400_000).fill(1))],
    ["--signature must be", body, timestamp, SECRET, headers["x-unpoll-signature"].slice(3)],
    [
      "matches, but the body is over",
      large.body,
      timestamp,
      SECRET,
      large.headers["x-unpoll-signature"],
    ],
  ])("finds the cause: %s", async (reason, content, at, secret, signature) => {
    const result = await verify(
      content,
      at,
      { UNPOLL_WEBHOOK_SECRET: secret ?? SECRET },
      signature,
    );
    expect(result.stdout + result.stderr).not.toContain(SECRET);
    expect([result.status, result.objects()]).toMatchObject([
      1,
      [{ verified: false, reason: expect.stringContaining(reason) }],
    ]);
  });
});
