// An assistant that books tables. After a failed send, a deploy or a crash, it repeats nothing.
// In this folder, set UNPOLL_WEBHOOK_SECRET and run `npx tsx bot.ts`. Then talk to it with `chat`.
import type { AddressInfo } from "node:net";
import { generateText, type ModelMessage, stepCountIs, tool, wrapLanguageModel } from "ai";
import express from "express";
import { type MessageReceivedEvent, routeEvents, type Turn } from "unpoll-webhooks";
import { unpollWebhook } from "unpoll-webhooks/express";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { z } from "zod";
import { SendError, send } from "../send.ts";
import { bookTable, findBooking } from "./restaurant.ts";
import { scriptedModel } from "./scripted-model.ts";

// For a real model, change this line to a provider's, such as anthropic("claude-sonnet-4-5").
const model = scriptedModel;

const textOf = ({ data }: MessageReceivedEvent): string =>
  data.type === "text" ? data.text.body : `(${data.type})`;
const isStop = (message: MessageReceivedEvent): boolean => /^\/stop\s*$/i.test(textOf(message));
// The SDK would show the model a thrown error too, but only a result is saved for later attempts.
const asResult = (error: Error): string => `That failed: ${error.message}`;

async function answerTurn(turn: Turn<ModelMessage[][]>): Promise<void> {
  const { from, messages, state = [], setState, step, once, signal } = turn;
  // A send that a crash cut off has most likely arrived, so it is not made again.
  const say = (name: string, text: string) => once(name, () => send(from, text), { ifUnsure() {} });
  if (messages.every(isStop)) return say("stopped", "Stopped.");

  const book = tool({
    description: "Books a table",
    inputSchema: z.object({ people: z.number().int().positive() }),
    execute: ({ people }, { toolCallId: id }) =>
      once(id, () => bookTable(id, people).catch(asResult), {
        ifUnsure: () =>
          findBooking(id)
            .then((found) => found ?? bookTable(id, people))
            .catch(asResult),
      }),
  });
  const said = messages.map(
    (message): ModelMessage => ({ role: "user", content: textOf(message) }),
  );
  const { text, response } = await generateText({
    model,
    messages: [...state.flat(), ...said],
    tools: { book },
    stopWhen: stepCountIs(10),
    abortSignal: signal,
    maxRetries: 0, // The inbox does the retrying.
    // Each model call is a step, so that a later attempt meets the same tool calls, by the same ids.
    prepareStep: ({ stepNumber }) => ({
      model: wrapLanguageModel({
        model,
        middleware: {
          specificationVersion: "v3",
          wrapGenerate: ({ doGenerate }) => step(`model ${stepNumber}`, doGenerate),
        },
      }),
    }),
  });

  const parts = text.split("\n\n").flatMap((paragraph) => paragraph.match(/\S.{0,4095}/gsu) ?? []);
  for (const [index, part] of parts.entries()) await say(`part ${index}`, part);
  // Whole turns, so that no tool call is parted from its result.
  setState([...state, [...said, ...response.messages]].slice(-20));
}

const inbox = sqliteInbox("inbox.db", { isCancel: isStop });
inbox.work(answerTurn, {
  interrupt: true,
  leaseSeconds: Number(process.env.LEASE_SECONDS ?? 15),
  maxAttempts: 20, // About an hour, with these pauses.
  retryDelaySeconds: (error, attempt) =>
    (error instanceof SendError ? error.retryAfterSeconds : undefined) ??
    Math.min(2 ** (attempt - 1), 300),
});

// A reaction stays out of the inbox, where it would interrupt the model.
const webhook = unpollWebhook({ onEvent: routeEvents({ message: inbox.add, reaction() {} }) });
const app = express().post("/webhook", webhook);
const server = app.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/webhook`);
});

async function shutDown(): Promise<void> {
  server.close();
  await webhook.drain();
  await inbox.close({ timeoutSeconds: 5 });
  process.exit();
}
process.once("SIGTERM", shutDown).once("SIGINT", shutDown);
