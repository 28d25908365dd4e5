import { createHmac } from "node:crypto";
import { verify as octokitVerify } from "@octokit/webhooks-methods";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { verifyWebhook } from "unpoll-webhooks";
import { bodies, headersFor, SIZES, type Size, SECRET as secret } from "../deliveries.ts";
import { median, table } from "../table.ts";

const ROUNDS = 41;
const CALLS: Record<Size, number> = { "400 B": 4000, "6 KB emoji": 400, "800 KB": 8 };

/** Each takes the bytes of a request to a parsed event. */
function contenders(size: Size): Record<string, () => unknown> {
  const { id, body } = bodies(size)();
  const headers = headersFor("unpoll", id, body);
  const stripeHeader = headersFor("stripe", id, body)["stripe-signature"] as string;
  const octokitHeader = headersFor("octokit", id, body)["x-hub-signature-256"] as string;
  const standard = new Webhook(btoa(secret));
  const signedAt = new Date();
  const standardHeaders = {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(signedAt.getTime() / 1000)),
    "webhook-signature": standard.sign(id, signedAt, body),
  };
  return {
    Limit() {
      const mac = createHmac("sha256", secret)
        .update(`${headers["x-unpoll-timestamp"]}.`)
        .update(body)
        .digest("hex");
      return `v1=${mac}` === headers["x-unpoll-signature"] && JSON.parse(body.toString());
    },
    verifyWebhook: () => verifyWebhook({ body, headers, secret }),
    stripe: () => Stripe.webhooks.constructEvent(body, stripeHeader, secret),
    async octokit() {
      const text = body.toString();
      return (await octokitVerify(secret, text, octokitHeader)) && JSON.parse(text);
    },
    standardwebhooks: () => standard.verify(body, standardHeaders),
  };
}

async function microsPerCall(verify: () => unknown, calls: number): Promise<number> {
  const startedAt = performance.now();
  for (let call = 0; call < calls; call++) {
    const result = verify();
    if (!(result instanceof Promise ? await result : result))
      throw new Error("A genuine body was refused");
  }
  return ((performance.now() - startedAt) * 1000) / calls;
}

export async function verifying(): Promise<void> {
  const row = table("Microseconds to verify and parse, without HTTP", [
    "Body",
    ...Object.keys(contenders("400 B")),
    "Over the limit",
    "Ratio",
  ]);
  for (const size of SIZES) {
    const verifiers = Object.values(contenders(size));
    const rounds: number[][] = [];
    while (rounds.length < ROUNDS) {
      const times: number[] = [];
      for (const verify of verifiers) {
        // Uncounted, so that none pays for collecting its neighbour's garbage.
        await microsPerCall(verify, CALLS[size]);
        times.push(await microsPerCall(verify, CALLS[size]));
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
