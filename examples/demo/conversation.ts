import { on } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { catchReplies, createSender, events } from "unpoll-webhooks/testing";
import { type RunningExample, secret, startExample } from "./example.ts";

const BURST = ["Hi", "can you book a table", "for 4?"];
const PARTS = 3;

async function modelCalledAfterBooking({ lines }: RunningExample): Promise<void> {
  let hasBooked = false;
  for await (const [line] of on(lines, "line", { signal: AbortSignal.timeout(20_000) })) {
    if (hasBooked && line === "model called") return;
    hasBooked ||= line.startsWith("booked");
  }
}

/** A burst in disorder, with a copy and a crash. Says whether nothing was lost or repeated. */
export async function showConversation(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "unpoll-demo-"));
  const catcher = await catchReplies();
  const env = { REPLY_URL: catcher.url, AGENT_DELAY_MS: "1000", LEASE_SECONDS: "2" };
  let bot: RunningExample | undefined;
  let modelAnswers = 0;

  async function startBot(): Promise<RunningExample> {
    const started = await startExample("assistant/bot", env, folder);
    started.lines.on("line", (line) => {
      if (line === "model answered") modelAnswers++;
    });
    return started;
  }

  try {
    bot = await startBot();
    const booked = modelCalledAfterBooking(bot);
    const messages = BURST.map((body) => events.text(body));
    const sender = createSender({ url: bot.url, secret });
    console.log("\nA conversation with the assistant example");
    for (const place of [2, 0, 2, 1]) {
      const [attempt] = (await sender.send(messages[place] as object)).attempts;
      const copy = attempt?.duplicate ? " duplicate" : "";
      console.log(`  message ${place + 1} arrives: "${BURST[place]}" (${attempt?.status}${copy})`);
    }

    await booked;
    await bot.kill("SIGKILL");
    console.log("  the bot books the table, is killed before it can answer, and is started again");
    bot = await startBot();
    for (let part = 0; part < PARTS; part++) {
      console.log(`  bot> ${(await catcher.next({ timeoutMs: 20_000 })).text}`);
    }
    // It finishes its turn first, so anything more would have come.
    await bot.kill("SIGTERM");

    const bookings = readFileSync(join(folder, "bookings.txt"), "utf8").trim().split("\n").length;
    const parts = catcher.replies.length;
    const isRight = bookings === 1 && parts === PARTS && modelAnswers === 2;
    console.log(
      `  bookings: ${bookings}, parts sent: ${parts}, model calls finished: ${modelAnswers}  ${isRight ? "ok" : "WRONG"}`,
    );
    return isRight;
  } finally {
    await Promise.all([bot?.kill("SIGKILL"), catcher.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
