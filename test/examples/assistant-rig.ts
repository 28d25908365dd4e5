import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { catchReplies, createSender, events } from "unpoll-webhooks/testing";
import { onTestFinished } from "vitest";
import { SECRET, serve } from "../support/http.ts";
import { fromRoot, scratchFolder, start } from "../support/processes.ts";

const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

/** The example keeps its files in the folder that it is started in. */
export const startIn = (folder, script, env) =>
  start(process.execPath, ["--import", tsx, fromRoot(script)], env, folder);

export const bookingsIn = (folder) =>
  readFileSync(join(folder, "bookings.txt"), { encoding: "utf8", flag: "a+" }).split("\n").length -
  1;

/** A prompt, with a text or a part's type for each message. */
const outline = (prompt) => prompt.map(({ content: [part] }) => part.text ?? part.type);

/**
 * The world around the assistant example. `onModel` hears of each model call, and may hold it up,
 * or give "down". `refuse` is the catcher's.
 */
export async function assistantRig({ onModel, refuse } = {}) {
  const folder = scratchFolder();
  const catcher = await catchReplies({ refuse });
  const path = join(folder, "inbox.db");
  const inbox = sqliteInbox(path);
  onTestFinished(() => Promise.all([catcher.close(), inbox.close()]));
  const finishedCalls = [];
  const modelUrl = await serve(async (request, response) => {
    const prompt = outline(await json(request));
    if ((await onModel?.(prompt)) === "down") return response.writeHead(503).end();
    finishedCalls.push(prompt);
    response.end();
  });

  const rig = {
    path,
    inbox,
    catcher,
    finishedCalls,
    bot: undefined,
    async start(env) {
      rig.bot = startIn(folder, "test/examples/fixtures/assistant.ts", {
        MODEL_URL: modelUrl,
        REPLY_URL: catcher.url,
        AGENT_DELAY_MS: "0",
        LEASE_SECONDS: "60",
        ...env,
      });
      await rig.bot.url();
    },
    async say(...messages) {
      const sender = createSender({ url: await rig.bot.url(), secret: SECRET });
      await sender.sendAll(messages.map((said) => (said.id ? said : events.text(said))));
    },
    async hear(count) {
      while (catcher.replies.length < count) await catcher.next({ timeoutMs: 25_000 });
    },
    /** Asks one more thing, so that all earlier turns have ended and the model is shown the history. */
    async outcome() {
      await rig.say("What did I say?");
      let last = "";
      while (!last.endsWith("What did I say?")) {
        last = (await catcher.next({ timeoutMs: 25_000 })).text;
      }
      return {
        bookings: bookingsIn(folder),
        sent: catcher.replies.slice(0, -1).map(({ text }) => text),
        history: finishedCalls.at(-1).slice(0, -1),
        modelCalls: finishedCalls.length - 1,
      };
    },
  };
  return rig;
}
