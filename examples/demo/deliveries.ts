import { once } from "node:events";
import { events, type SignedDelivery, signDelivery } from "unpoll-webhooks/testing";
import { secret, startExample } from "./example.ts";

interface Scene {
  name: string;
  delivery: SignedDelivery;
  answer: string;
  runs: number;
}

function scenes(): Scene[] {
  const message = events.text("Olá 👋");
  const order = signDelivery(events.text("Pay 10"), { secret });
  const anHourAgo = new Date(Date.now() - 3_600_000);
  return [
    {
      name: "genuine message",
      delivery: signDelivery(message, { secret }),
      answer: "200",
      runs: 1,
    },
    {
      name: "the same again",
      delivery: signDelivery(message, { secret }),
      answer: "200 duplicate",
      runs: 0,
    },
    {
      name: "read receipt",
      delivery: signDelivery(events.read(), { secret }),
      answer: "200",
      runs: 1,
    },
    {
      name: "tampered body",
      delivery: { ...order, body: order.body.replace("Pay 10", "Pay 99") },
      answer: "401 signature_mismatch",
      runs: 0,
    },
    {
      name: "an hour old",
      delivery: signDelivery(events.text(), { secret, timestamp: anHourAgo }),
      answer: "401 timestamp_out_of_tolerance",
      runs: 0,
    },
  ];
}

async function send(url: string, delivery: SignedDelivery): Promise<string> {
  const response = await fetch(url, {
    method: "POST",
    ...delivery,
    signal: AbortSignal.timeout(10_000),
  });
  const isJson = response.headers.get("content-type")?.includes("json");
  const body = (isJson ? await response.json() : {}) as { error?: string; duplicate?: boolean };
  return [response.status, body.error, body.duplicate && "duplicate"].filter(Boolean).join(" ");
}

function printRow(
  ...[example, delivery, answer, runs, result]: [string, string, string, string, string]
): void {
  console.log(
    example.padEnd(10) + delivery.padEnd(18) + answer.padEnd(33) + runs.padEnd(14) + result,
  );
}

/** Plays every scene against one example, and says whether all went as they should. */
async function play(example: string): Promise<boolean> {
  const { url, lines, kill } = await startExample(example);
  let runs = 0;
  lines.on("line", (line) => {
    if (line.startsWith("handled")) runs++;
  });
  try {
    let allRight = true;
    for (const scene of scenes()) {
      runs = 0;
      const answer = await send(url, scene.delivery);
      // The example's line travels by pipe, and may trail its answer.
      await once(lines, "line", { signal: AbortSignal.timeout(100) }).catch(() => {});
      const right = answer === scene.answer && runs === scene.runs;
      printRow(
        example,
        scene.name,
        answer,
        runs === 0 ? "no" : `yes (${runs})`,
        right ? "ok" : `WRONG, expected ${scene.answer}`,
      );
      allRight &&= right;
    }
    return allRight;
  } finally {
    await kill("SIGKILL");
  }
}

export async function showDeliveries(): Promise<boolean> {
  printRow("Example", "Delivery", "Answer", "Handler ran", "Result");
  const results: boolean[] = [];
  for (const example of ["express", "fastify", "koa"]) results.push(await play(example));
  return !results.includes(false);
}
