import { isAccepted, type PostResult, type SignedDelivery } from "@unpoll-webhooks/testing";
import { isRefused } from "../faults.ts";
import { answerText, unreachable, type Verdict } from "../output.ts";
import { addressProblems, urlProblems } from "./address.ts";
import type { Trial } from "./trials.ts";

export interface Network {
  resolve(hostname: string): Promise<string[]>;
  /** Must connect to one of `addresses`, and not look the host up again. */
  post(url: URL, addresses: readonly string[], delivery: SignedDelivery): Promise<PostResult>;
}

export interface Finding {
  verdict: Verdict;
  check: string;
  detail?: string;
  fix?: string;
}

const ADDRESS = "has an address that Unpoll accepts";
const NO_REDIRECT = "does not redirect";

/** Yields the checklist. In production, a bad address ends it before any connection is made. */
export async function* examine(
  url: URL,
  trials: readonly Trial[],
  production: boolean,
  network: Network,
): AsyncGenerator<Finding> {
  const addresses = await network.resolve(url.hostname.replace(/^\[|\]$/g, ""));
  const problems = [...urlProblems(url), ...addressProblems(addresses)];
  if (problems.length === 0) yield { verdict: "ok", check: ADDRESS };
  else {
    const fix =
      "Unpoll needs HTTPS on port 443 at a public address: deploy the receiver, or use a tunnel.";
    yield {
      verdict: production ? "FAIL" : "note",
      check: ADDRESS,
      detail: `no, ${problems.join("; ")}`,
      fix,
    };
    if (production) return;
  }

  let acceptedAny = false;
  for (const trial of trials) {
    const result = await network.post(url, addresses, trial.build());
    if (result.failure && trial === trials[0]) throw unreachable(url, result.failure);
    const detail = answerText(result);
    if (result.status && result.status >= 300 && result.status < 400) {
      const fix =
        "Unpoll follows no redirect. Register the final URL; mind a trailing slash, www and a login page.";
      yield { verdict: "FAIL", check: NO_REDIRECT, detail, fix };
      return;
    }
    acceptedAny ||= isAccepted(result);
    yield { ...judge(trial, result, acceptedAny), check: trial.name, detail };
  }
  yield { verdict: "ok", check: NO_REDIRECT };
}

function judge(
  trial: Trial,
  result: PostResult,
  acceptedAny: boolean,
): Pick<Finding, "verdict" | "fix"> {
  const failed = { verdict: "FAIL", fix: trial.fix } as const;
  if (trial.genuine) return isAccepted(result) ? { verdict: "ok" } : failed;
  if (isAccepted(result) || result.failure) return failed;
  // A receiver that refuses everything has shown nothing.
  if (!acceptedAny) return { verdict: "note" };
  return isRefused(result)
    ? { verdict: "ok" }
    : {
        verdict: "note",
        fix: "It was not accepted, but this status looks accidental. Answer 401.",
      };
}
