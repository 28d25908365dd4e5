import { events } from "unpoll-webhooks/testing";
import { expect } from "vitest";
import { forged, post, signed, TRICKY_TEXT } from "../support/http.ts";

/** Sends a genuine delivery, a forged one and a repeat, and gives the one event that should have run. */
export async function expectReceiver(send) {
  const event = events.text(TRICKY_TEXT);
  // Escapes and raw emoji in one body, so that neither serialising nor decoding again goes unseen.
  const body = signed(event).body.replace("\\ud83e\\uddd1", "🧑");
  const answers = [await send(signed(body)), await send(forged()), await send(signed(body))];
  expect(answers.map(({ status }) => status)).toEqual([200, 401, 200]);
  expect(JSON.parse(answers[1].text).error).toBe("signature_mismatch");
  expect(JSON.parse(answers[2].text)).toEqual({ duplicate: true });
  return event;
}

/** For a process that runs a recipe `withReaderCode`. */
export async function expectRecipeReceiver(server, url) {
  const { id } = await expectReceiver((delivery) => post(url, delivery));
  await server.printed(`finished ${id}`);
  expect(server.stdout.split(`started ${id}`)).toHaveLength(2);
}
