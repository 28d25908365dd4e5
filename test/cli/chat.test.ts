import { setTimeout as sleep } from "node:timers/promises";
import { byOccurrence, describeEvent } from "unpoll-webhooks";
import { unpollHandler } from "unpoll-webhooks/node";
import { expect, test } from "vitest";
import { freePort, gate, SECRET, serve } from "../support/http.ts";
import { available, fromRoot, isInstalled, start } from "../support/processes.ts";
import { run, startCommand } from "./run.ts";

/** A chat with a bot in this process. `onMessage` gets each message, and a way to reply. */
async function chatWith(onMessage, args = ["--quiet", "0"], launch = startCommand) {
  const received = [];
  async function reply(text, to = "user:10000000000001") {
    const body = JSON.stringify({ to, text });
    return (await fetch(`${await chat.url()}v1/send`, { method: "POST", body })).json();
  }
  function onEvent(event) {
    received.push(event);
    if (event.type === "message.received") return onMessage(event.data, reply);
  }
  const url = await serve(unpollHandler({ secret: SECRET, onEvent, onError() {} }));
  const chat = launch(["chat", url, "--reply-port", "0", ...args]);
  return { chat, input: chat.child.stdin, received, reply };
}

test("prints a reply escaped, and then sends its receipts in order", async () => {
  let answer: { message_id: string };
  const { chat, input, received } = await chatWith(
    async ({ from }, reply) => {
      answer = await reply({ body: "Hi\u001b[2J\r\nyou> \u202e🙂" }, from);
    },
    ["--quiet", "0", "--from", "user:7"],
  );
  input.end("Hello\n");
  expect([await chat.exited, chat.stdout]).toEqual([
    0,
    "you> Hello\nbot> Hi\\u001b[2J\n     you> \\u202e🙂\n",
  ]);
  expect(received.map(({ data }) => data)).toMatchObject([
    { from: "user:7", text: { body: "Hello" } },
    { id: answer.message_id, status: "delivered", recipient_id: "user:7" },
    { id: answer.message_id, status: "read", recipient_id: "user:7" },
  ]);
});

test("sends each line without waiting for the answer to the last", async () => {
  const allCame = gate();
  const { chat, input, received } = await chatWith(async (_message, reply) => {
    if (received.length < 3) return allCame.passed;
    allCame.open();
    await reply("Done");
  });
  input.end("\ufeffone\r\n\r\ntwö\n//three");
  expect(await chat.exited).toBe(0);
  const texts = received
    .slice(0, 3)
    .toSorted(byOccurrence)
    .map(({ data }) => data.text.body);
  expect(texts).toEqual(["one", "twö", "/three"]);
});

test("a script waits, and sends /stop while the bot is still at work", async () => {
  const stopped = gate();
  const { chat, input, received } = await chatWith(async ({ text }, reply) => {
    if (text.body !== "/stop") return stopped.passed;
    stopped.open();
    await reply("Stopped");
  });
  input.end("Book it\r\n/wait 0.5\r\n/stop \r\n");
  expect([await chat.exited, chat.stdout]).toEqual([
    0,
    "you> Book it\nyou> /stop \nbot> Stopped\n",
  ]);
  const [first, stop] = received.map(({ created_at }) => Date.parse(created_at));
  expect(stop - first).toBeGreaterThan(450);
});

test("slash commands send the other kinds, about the last reply", async () => {
  const { chat, input, received, reply } = await chatWith(() => {}, ["--quiet", "0", "--json"]);
  const { message_id } = await reply("Welcome");
  await expect.poll(() => received.length).toBe(2);
  input.end("/image A  cat\n/audio \n/quote Yes\n/reaction 🎉\n/quit\nunsent\n");
  await expect.poll(() => received.length).toBe(6);
  await reply("Bye");
  expect(await chat.exited).toBe(0);
  const messages = received
    .filter(({ type }) => type === "message.received")
    .toSorted(byOccurrence);
  expect(messages.map(({ data }) => data)).toMatchObject([
    { image: { caption: "A  cat" } },
    { type: "audio" },
    { text: { body: "Yes" }, context: { id: message_id } },
    { reaction: { emoji: "🎉", message_id } },
  ]);
  const objects = chat.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(objects[0]).toMatchObject({ type: "reply", text: "Welcome", messageId: message_id });
  expect(
    objects
      .filter(({ type }) => type === "answer")
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(received.map((event) => describeEvent(event).kind).sort());
});

test("waits for a bot that answers 200 at once, and takes seconds over each of two turns", async () => {
  const { chat, input, received, reply } = await chatWith(() => {}, []);
  input.end("one\ntwo\n");
  await expect.poll(() => received.length).toBe(2);
  await sleep(5000);
  await reply("First turn");
  await sleep(3500);
  await reply("Second turn", "user:other");
  expect([await chat.exited, chat.stdout]).toEqual([
    0,
    "you> one\nyou> two\nbot> First turn\nbot, to user:other> Second turn\n",
  ]);
}, 60_000);

test("says where replies go if none comes", async () => {
  const { chat, input } = await chatWith(() => {}, ["--timeout", "3"]);
  input.end("Hello\n");
  expect([await chat.exited, chat.stderr]).toEqual([
    0,
    expect.stringContaining("No reply came in 3 s"),
  ]);
});

test.each([
  ['needs a string in "text"', (_message, reply) => reply(undefined)],
  ["text not accepted: 500 handler_failed", () => Promise.reject(new Error("down"))],
])("exits 1 without waiting for a reply: %s", async (message, onMessage) => {
  const { chat, input } = await chatWith(onMessage, ["--quiet", "0", "--timeout", "600"]);
  input.end("Hello\n");
  expect([await chat.exited, chat.stdout]).toEqual([1, expect.stringContaining(message)]);
});

test.each([
  ["/MARKER\n", "message 1: no such slash command"],
  ["/audio MARKER\n", "/audio takes no text"],
  ["/wait MARKER\n", "/wait takes seconds"],
  ["/wait\n", "/wait takes seconds"],
  ["/wait -1\n", "/wait takes seconds"],
  ["/wait 3601\n", "/wait takes seconds"],
  ["\n", "no lines"],
])("refuses the script %j", async (script, message) => {
  const { chat, input, received } = await chatWith(() => {});
  input.end(script);
  expect([await chat.exited, received, chat.stderr]).toEqual([
    2,
    [],
    expect.stringContaining(message),
  ]);
  expect(chat.stderr).not.toContain("MARKER");
});

test("delivers the lines that it has shown, before it ends at a script's mistake", async () => {
  const { chat, input, received } = await chatWith(() => {});
  input.end("one\ntwo\n/nope\nthree\n");
  expect([await chat.exited, chat.stdout]).toEqual([2, "you> one\nyou> two\n"]);
  expect(received.map(({ data }) => data.text.body).sort()).toEqual(["one", "two"]);
});

test.each([
  ["write", "one\ntwo\n"],
  ["end", "one\ntwo\n"],
  ["end", "one\n/wait 600\ntwo\n"],
])("ends a script whose bot is not running, after a %s of %j", async (method, script) => {
  const chat = startCommand(["chat", `http://127.0.0.1:${await freePort()}`, "--reply-port", "0"]);
  chat.child.stdin[method](script);
  expect([await chat.exited, chat.stderr]).toEqual([
    1,
    expect.stringMatching(/^.*\n.*refused the connection.*\n$/),
  ]);
});

test("says when its port is taken", async () => {
  const { port } = new URL(await serve(() => {}));
  expect(await run(["chat", await serve(() => {}), "--reply-port", port])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/EADDRINUSE.*--reply-port/),
  });
});

const hasScript = available(isInstalled("script"), "util-linux's script", "install bsdutils");
const commandLine = (args) => [process.execPath, fromRoot("dist/cli.mjs"), ...args];
const quoted = (words) => words.map((word) => `'${word}'`).join(" ");
const inTerminal = (words) =>
  start("script", ["-qec", quoted(words), "/dev/null"], { TERM: "xterm", LC_ALL: "C" });

test.runIf(hasScript)(
  "in a terminal, survives a mistake, keeps a half-typed line, and quits while the bot works",
  async () => {
    const { chat, input, received, reply } = await chatWith(
      () => gate().passed,
      ["--timeout", "600"],
      (args) => inTerminal(commandLine(args)),
    );
    await chat.printed(/you> /);
    input.write("/nope\r");
    await chat.printed(/Not sent/);
    input.write("half");
    await chat.printed(/half/);
    await reply("Interrupting");
    await chat.printed(/bot> Interrupting\r?\n.*you> half/s);
    input.write(" typed\r");
    await expect.poll(() => received.map(({ data }) => data.text?.body)).toContain("half typed");
    input.write("/wait 600\r/stop\r");
    await expect.poll(() => received.map(({ data }) => data.text?.body)).toContain("/stop");
    input.write("\u0003");
    expect(await chat.exited).toBe(0);
  },
);

test.runIf(hasScript)("in a terminal, takes lines again after Ctrl+Z and fg", async () => {
  const inShell = (args) => {
    const shell = inTerminal(["bash", "--norc", "+o", "history"]);
    shell.child.stdin.write(`${quoted(commandLine(args))}\r`);
    return shell;
  };
  const { chat, input, received } = await chatWith(() => {}, [], inShell);
  await chat.printed(/you> /);
  input.write("\u001a");
  await chat.printed(/Stopped/);
  input.write("fg\r");
  await chat.printed(/Stopped.*you> /s);
  input.write("Back\r");
  await expect.poll(() => received.map(({ data }) => data.text.body)).toEqual(["Back"]);
});
