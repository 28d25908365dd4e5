import { scheduler } from "node:timers/promises";
import { events, signDelivery } from "@unpoll-webhooks/testing";
import { createReceiver } from "./receiver.ts";

export const secret = "unit-secret";

/** Waits for the answers that are due, even under fake timers. */
export const answersSent = () => scheduler.yield();

/** A receiver with no HTTP around it. `deliver` gives a record that fills in as the delivery ends. */
export function receiverWith(options, log) {
  const errors = [];
  const receiver = createReceiver(
    {
      ...(options.resolveAgent ? {} : { secret }),
      onError: (error) => errors.push(error),
      ...options,
    },
    { log },
  );
  async function deliver(event = events.text(), overrides = {}) {
    const { body, headers } = signDelivery(event, { secret });
    const result = { answers: 0 };
    receiver.receive({
      request: result,
      shared: {},
      method: "POST",
      header: (name) => headers[name] ?? "",
      readBody: async () => Buffer.from(body),
      answer(answer) {
        const json = JSON.parse(answer.body ?? "{}");
        Object.assign(result, { status: answer.status, answers: result.answers + 1, ...json });
      },
      ...overrides,
    });
    await answersSent();
    return result;
  }
  return { deliver, errors, codes: () => errors.map(({ code }) => code), drain: receiver.drain };
}
