import { verifyWebhook } from "unpoll-webhooks";
import { signDelivery } from "unpoll-webhooks/testing";
import { describe, expect, test } from "vitest";
import { post } from "../support/http.ts";
import { targets } from "../support/targets.ts";
import vectors from "../vectors/deliveries.json";

const cases = vectors.map((vector) => ({
  ...vector,
  body: Buffer.from(vector.body_base64, "base64"),
}));

describe.each(targets)("$title", ({ start }) => {
  test.each(cases)("$name", async ({ secret, now, headers, body, status, code }) => {
    const app = await start({ secret, now: () => now * 1000 });
    const answer = await post(app.url, { body, headers });

    expect([answer.status, answer.code ?? null]).toEqual([status, code]);
    expect(app.calls).toStrictEqual(code ? [] : [JSON.parse(body)]);
    expect(app.errors.map((error) => error.code)).toEqual(code ? [code] : []);
    expect(app.outcomes).toMatchObject([{ status, outcome: code ? "refused" : "handled" }]);
    if (code) expect(answer.json).toEqual({ error: code, message: app.errors[0].error.message });
  });
});

describe("verifyWebhook", () => {
  test.each(cases)("$name", ({ secret, now, headers, body, status, code }) => {
    for (const form of [
      { body, headers },
      { body: body.toString(), headers: new Headers(headers) },
    ]) {
      const verify = () => verifyWebhook({ ...form, secret, now: () => now * 1000 });
      if (code)
        expect(verify).toThrow(expect.objectContaining({ name: "UnpollError", code, status }));
      else expect(verify()).toStrictEqual(JSON.parse(body));
    }
  });
});

test("signDelivery gives the same signatures as the independent signer", () => {
  for (const { secret, headers, body } of cases.filter(({ code }) => code === null)) {
    const delivery = signDelivery(body, {
      secret,
      timestamp: Number(headers["X-Unpoll-Timestamp"]),
    });
    expect(delivery.headers["x-unpoll-signature"]).toBe(headers["X-Unpoll-Signature"]);
  }
});
