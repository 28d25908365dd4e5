import Database from "libsql";
import { events } from "unpoll-webhooks/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { startCommand } from "../cli/run.ts";
import { freePort, gate } from "../support/http.ts";
import { scratchFolder } from "../support/processes.ts";
import { assistantRig, bookingsIn, startIn } from "./assistant-rig.ts";

vi.setConfig({ testTimeout: 90_000 });

const ASK = "Book a table for 4";
const PARTS = [
  "Your table for 4 is booked.",
  "We hold a table for 15 minutes.",
  "Write here if your plans change.",
];
const BOOKED_ONCE = {
  bookings: 1,
  sent: PARTS,
  history: [ASK, "tool-call", "tool-result", PARTS.join("\n\n")],
  modelCalls: 2,
};
const STOPPED = { bookings: 0, sent: ["Stopped."], history: [], modelCalls: 0 };
const echo = (...said) => `I can book a table. So far you said: ${said.join(" / ")}`;

/** A model that holds up its first call on a prompt that ends in `last`. */
function heldAt(last) {
  const [reached, release] = [gate(), gate()];
  let isFirst = true;
  function onModel(prompt) {
    if (prompt.at(-1) !== last || !isFirst) return;
    isFirst = false;
    reached.open();
    return release.passed;
  }
  return { onModel, reached: reached.passed, release: release.open };
}

/** Moves the end of each back-off that is under way, and gives the milliseconds that they had left. */
function backOffMover(path) {
  const database = new Database(path, { timeout: 10_000 });
  onTestFinished(() => void database.close());
  const [table, isBackingOff] = ["unpoll_inbox_conversations", "attempts > 0 AND owner IS NULL"];
  return database.transaction((toMsFromNow) => {
    const now = Date.now();
    const left = `SELECT min(due_at) - ${now} AS ms FROM ${table} WHERE ${isBackingOff}`;
    const { ms } = database.prepare(left).get();
    database.exec(`UPDATE ${table} SET due_at = ${now + toMsFromNow} WHERE ${isBackingOff}`);
    return ms;
  }).immediate;
}

test("part 2 is refused once, and is sent when Retry-After allows", async () => {
  const times = [];
  const rig = await assistantRig({
    refuse({ text }, attempt) {
      if (text !== PARTS[1]) return;
      times.push(Date.now());
      return attempt === 1 && { status: 429, retryAfterSeconds: 2 };
    },
  });
  await rig.start();
  await rig.say(ASK);
  await rig.hear(3);
  expect(await rig.outcome()).toEqual(BOOKED_ONCE);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1990);
});

test("part 2 is refused for good, and a retry after a later turn sends only the rest", async () => {
  let isDown = true;
  const rig = await assistantRig({
    refuse: ({ text }) => isDown && text === PARTS[1] && { status: 503, retryAfterSeconds: 0 },
  });
  await rig.start();
  await rig.say(ASK);
  await rig.bot.printed("kept as failed");
  expect(rig.catcher.refused).toHaveLength(20);
  await rig.say("Hello?");
  await rig.hear(2);

  isDown = false;
  await rig.inbox.retry((await rig.inbox.failed())[0].id);
  await rig.hear(4);
  expect(await rig.outcome()).toEqual({
    bookings: 1,
    sent: [PARTS[0], echo("Hello?"), PARTS[1], PARTS[2]],
    history: ["Hello?", echo("Hello?"), ...BOOKED_ONCE.history],
    modelCalls: 3,
  });
});

test("a tool's failure is saved, so a retry does not try the booking again", async () => {
  const refuse = (_reply, attempt) => attempt === 1 && { status: 503, retryAfterSeconds: 0 };
  const rig = await assistantRig({ refuse });
  await rig.start({ RESTAURANT: "fails once" });
  await rig.say(ASK);
  await rig.hear(1);
  const sent = [expect.stringContaining("That failed")];
  expect(await rig.outcome()).toMatchObject({ bookings: 0, sent, modelCalls: 2 });
});

test("SIGKILL after the booking, while the model writes its answer", async () => {
  const model = heldAt("tool-result");
  const rig = await assistantRig(model);
  await rig.start({ LEASE_SECONDS: "2" });
  await rig.say(ASK);
  await model.reached;
  await rig.bot.stop("SIGKILL");
  await rig.start();
  await rig.hear(3);
  expect(await rig.outcome()).toEqual(BOOKED_ONCE);
});

test("SIGKILL between the booking and its record", async () => {
  const rig = await assistantRig();
  await rig.start({ LEASE_SECONDS: "2", RESTAURANT: "kills" });
  await rig.say(ASK);
  await rig.bot.exited;
  expect(rig.bot.child.signalCode).toBe("SIGKILL");
  await rig.start();
  await rig.hear(3);
  expect(await rig.outcome()).toEqual(BOOKED_ONCE);
});

test("SIGKILL between the arrival of part 2 and its record", async () => {
  const rig = await assistantRig({
    refuse: ({ text }) => void (text === PARTS[1] && rig.bot.stop("SIGKILL")),
  });
  await rig.start({ LEASE_SECONDS: "2" });
  await rig.say(ASK);
  await rig.bot.exited;
  await rig.start();
  await rig.hear(3);
  expect(await rig.outcome()).toEqual(BOOKED_ONCE);
});

test("a reaction and a text after the booking interrupt nothing, and a refused send is logged", async () => {
  const model = heldAt("tool-result");
  const refuse = ({ text }, attempt) => text === PARTS[1] && attempt === 1 && { status: 500 };
  const rig = await assistantRig({ ...model, refuse });
  await rig.start();
  await rig.say(ASK);
  await model.reached;
  await rig.say(events.reaction(), "Thanks");
  model.release();
  await rig.hear(4);
  expect(await rig.outcome()).toEqual({
    bookings: 1,
    sent: [...PARTS, echo(ASK, "Thanks")],
    history: [...BOOKED_ONCE.history, "Thanks", echo(ASK, "Thanks")],
    modelCalls: 3,
  });
  expect(rig.bot.stderr).toContain("The reply was refused with 500");
});

test("a bare reaction neither interrupts the model nor gets an answer", async () => {
  const model = heldAt(ASK);
  const rig = await assistantRig(model);
  await rig.start();
  await rig.say(ASK);
  await model.reached;
  await rig.say(events.reaction());
  model.release();
  await rig.hear(3);
  expect(await rig.outcome()).toEqual(BOOKED_ONCE);
});

test("a change of mind between attempts joins the turn, which books nothing", async () => {
  const rig = await assistantRig({ onModel: (prompt) => prompt.at(-1) === ASK && "down" });
  await rig.start();
  await rig.say(ASK);
  await rig.bot.printed("The model is down");
  await rig.say("No, cancel");
  await rig.hear(1);
  const answer = echo(ASK, "No, cancel");
  expect(await rig.outcome()).toEqual({
    bookings: 0,
    sent: [answer],
    history: [ASK, "No, cancel", answer],
    modelCalls: 1,
  });
});

test.for([
  { ON_ABORT: "ends quietly", LEASE_SECONDS: "600" },
  { ON_ABORT: "goes on", LEASE_SECONDS: "2" },
])("SIGTERM, with a model that $ON_ABORT when aborted: the next process answers", async (env) => {
  const model = heldAt("tool-result");
  const rig = await assistantRig(model);
  await rig.start(env);
  await rig.say(ASK);
  await model.reached;
  expect([await rig.bot.stop("SIGTERM"), rig.catcher.replies]).toEqual([0, []]);
  await rig.start();
  await rig.hear(3);
  expect(await rig.outcome()).toEqual(BOOKED_ONCE);
});

test("the model is down for 20 minutes of back-off, and the turn needs no operator", async () => {
  let downMs = 0;
  const isDown = (prompt) => prompt.at(-1) === "tool-result" && downMs < 20 * 60_000;
  const rig = await assistantRig({ onModel: (prompt) => isDown(prompt) && "down" });
  await rig.start();
  await rig.say(ASK);
  await rig.bot.printed("The model is down");
  await rig.say("Hello?");
  const moveBackOff = backOffMover(rig.path);
  function skipBackOff() {
    downMs += Math.max(0, moveBackOff(0));
    return rig.catcher.replies.length;
  }
  await expect.poll(skipBackOff, { timeout: 60_000, interval: 50 }).toBe(4);
  expect(await rig.outcome()).toEqual({
    bookings: 1,
    sent: [...PARTS, echo(ASK, "Hello?")],
    history: [...BOOKED_ONCE.history, "Hello?", echo(ASK, "Hello?")],
    modelCalls: 3,
  });
});

test("/stop ends a running turn", async () => {
  const model = heldAt(ASK);
  const rig = await assistantRig(model);
  await rig.start();
  await rig.say(ASK);
  await model.reached;
  await rig.say("/stop");
  await rig.hear(1);
  expect(await rig.outcome()).toEqual(STOPPED);
});

test("/stop is answered without waiting for an hour's back-off", async () => {
  const rig = await assistantRig({ onModel: (prompt) => prompt.includes(ASK) && "down" });
  await rig.start();
  await rig.say(ASK);
  await rig.bot.printed("The model is down");
  const moveBackOff = backOffMover(rig.path);
  await expect.poll(() => moveBackOff(3_600_000)).not.toBeNull();
  await rig.say("/stop");
  await rig.hear(1);
  expect(await rig.outcome()).toEqual(STOPPED);
});

test.for([
  { delay: "0", last: "", said: PARTS, bookings: 1 },
  { delay: "600000", last: "/stop\n", said: ["Stopped."], bookings: 0 },
])("chat gets $said.0 from the example as it is", async ({ delay, last, said, bookings }) => {
  const [folder, port] = [scratchFolder(), await freePort()];
  const env = { AGENT_DELAY_MS: delay, REPLY_URL: `http://127.0.0.1:${port}` };
  const bot = startIn(folder, "examples/assistant/bot.ts", env);
  const chat = startCommand(["chat", await bot.url(), "--reply-port", `${port}`]);
  chat.child.stdin.write(`Hi\n/image\n${ASK}\n`);
  await bot.printed("model called");
  chat.child.stdin.write(last);
  await chat.printed(said.at(-1));
  expect([chat.stdout.match(/(?<=^bot> ).*/gm), bookingsIn(folder)]).toEqual([said, bookings]);
});
