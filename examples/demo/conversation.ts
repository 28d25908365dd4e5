import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { catchReplies, createSender, events } from "unpoll-webhooks/testing";
import { type RunningExample, secret, startExample } from "./example.ts";

const BURST = ["Hi", "can you book a table", "for two?"];

/** A burst in disorder, with a copy and a crash. Says whether it got exactly one, right reply. */
export async function showConversation(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "unpoll-demo-"));
  const catcher = await catchReplies();
  const env = {
    INBOX_PATH: join(folder, "inbox.db"),
    REPLY_URL: catcher.url,
    AGENT_DELAY_MS: "1000",
    LEASE_SECONDS: "2",
  };
  let bot: RunningExample | undefined;
  try {
    bot = await startExample("sqlite-inbox", env);
    const thinking = once(bot.lines, "line", { signal: AbortSignal.timeout(20_000) });
    const messages = BURST.map((body) => events.text(body));
    const sender = createSender({ url: bot.url, secret });
    console.log("\nA conversation with the sqlite-inbox example");
    for (const place of [2, 0, 2, 1]) {
      const [attempt] = (await sender.send(messages[place] as object)).attempts;
      const copy = attempt?.duplicate ? " duplicate" : "";
      console.log(`  message ${place + 1} arrives: "${BURST[place]}" (${attempt?.status}${copy})`);
    }

    await thinking;
    await bot.kill();
    console.log("  the bot is killed in the middle of its turn, and started again");
    bot = await startExample("sqlite-inbox", env);

    const { text } = await catcher.next({ timeoutMs: 20_000 });
    // Longer than a lease and a turn, so that a second reply would have come.
    await catcher.next({ timeoutMs: 3500 }).catch(() => {});
    const isRight = catcher.replies.length === 1 && text === `You said: ${BURST.join(" / ")}`;
    console.log(`  replies: ${catcher.replies.length}, "${text}"  ${isRight ? "ok" : "WRONG"}`);
    return isRight;
  } finally {
    await Promise.all([bot?.kill(), catcher.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
