import { createHmac } from "node:crypto";
import { verify as octokitVerify } from "@octokit/webhooks-methods";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { verifyWebhook } from "unpoll-webhooks";
import { bodies, headersFor, SIZES, type Size, SECRET as secret } from "../deliveries.ts";
import { median, table } from "../table.ts";

const ROUNDS = 41;
const CALLS: Record<Size, number> = { "400 B": 4000, "6 KB emoji": 400, "800 KB": 8 };

const standard = new Webhook(btoa(secret));

/** Each string is read back from bytes, as a server's would be. */
function received(headers: Record<string, string>): Record<string, string> {
  return JSON.parse(JSON.stringify(headers));
}

/** One event, signed in every scheme. */
function delivery({ id, body }: { id: string; body: Buffer }) {
  const signedAt = new Date();
  return {
    body,
    unpoll: received(headersFor("unpoll", id, body)),
    stripe: received(headersFor("stripe", id, body))["stripe-signature"] as string,
    octokit: received(headersFor("octokit", id, body))["x-hub-signature-256"] as string,
    standard: received({
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(signedAt.getTime() / 1000)),
      "webhook-signature": standard.sign(id, signedAt, body),
    }),
  };
}

type Delivery = ReturnType<typeof delivery>;
type Verifier = (delivery: Delivery) => unknown;

/** Each takes the bytes of a request to a parsed event. */
const VERIFIERS: Record<string, Verifier> = {
  Limit({ body, unpoll }) {
    const mac = createHmac("sha256", secret)
      .update(`${unpoll["x-unpoll-timestamp"]}.`)
      .update(body)
      .digest("hex");
    return `v1=${mac}` === unpoll["x-unpoll-signature"] && JSON.parse(body.toString());
  },
  verifyWebhook: ({ body, unpoll }) => verifyWebhook({ body, headers: unpoll, secret }),
  stripe: ({ body, stripe }) => Stripe.webhooks.constructEvent(body, stripe, secret),
  async octokit({ body, octokit }) {
    const text = body.toString();
    return (await octokitVerify(secret, text, octokit)) && JSON.parse(text);
  },
  standardwebhooks: (delivery) => standard.verify(delivery.body, delivery.standard),
};

async function microsPerCall(verify: Verifier, deliveries: Delivery[]): Promise<number> {
  const startedAt = performance.now();
  for (const delivery of deliveries) {
    const result = verify(delivery);
    if (!(result instanceof Promise ? await result : result))
      throw new Error("A genuine body was refused");
  }
  return ((performance.now() - startedAt) * 1000) / deliveries.length;
}

export async function verifying(): Promise<void> {
  const row = table("Microseconds to verify and parse, without HTTP", [
    "Body",
    ...Object.keys(VERIFIERS),
    "Over the limit",
    "Ratio",
  ]);
  const verifiers = Object.values(VERIFIERS);
  for (const size of SIZES) {
    // All different, or the CPU would learn the branches that one id and one signature take.
    const deliveries = Array.from({ length: CALLS[size] }, bodies(size)).map(delivery);
    const rounds: number[][] = [];
    while (rounds.length < ROUNDS) {
      const times: number[] = [];
      for (const verify of verifiers) {
        // Uncounted, so that none pays for collecting its neighbour's garbage.
        await microsPerCall(verify, deliveries);
        times.push(await microsPerCall(verify, deliveries));
      }
      rounds.push(times);
    }
    // Compared within each round, because the machine's speed drifts between rounds.
    const relative = verifiers.map((_verify, index) =>
      median(rounds.map((times) => (times[index] as number) / (times[0] as number))),
    );
    const limit = median(rounds.map((times) => times[0] as number));
    const [, ours, ...peers] = relative as [number, number, ...number[]];
    row(
      size,
      ...relative.map((ratio) => ratio * limit),
      `${((ours - 1) * 100).toFixed(0)}%`,
      `${(Math.min(...peers) / ours).toFixed(2)}x`,
    );
  }
}
