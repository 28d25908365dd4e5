import { isAccepted, type PostResult, type SignedDelivery } from "@unpoll-webhooks/testing";
import {
  adviceFor,
  answerText,
  isRedirect,
  REDIRECT_ADVICE,
  receiversAdvice,
  unreachable,
} from "../answers.ts";
import { isRefused } from "../faults.ts";
import type { Verdict } from "../output.ts";
import { addressProblems, urlProblems } from "./address.ts";
import { CHECK_SETUP, type Trial } from "./trials.ts";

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
    if (isRedirect(result)) {
      yield { verdict: "FAIL", check: NO_REDIRECT, detail, fix: REDIRECT_ADVICE };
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
  if (isAccepted(result)) return trial.genuine ? { verdict: "ok" } : failed(trial.fix);
  if (trial.genuine) return failed(whyRefused(trial, result, acceptedAny));
  if (result.failure) return failed(adviceFor(result) ?? trial.fix);
  // A receiver that refuses everything has shown nothing.
  if (!acceptedAny) return { verdict: "note" };
  return isRefused(result)
    ? { verdict: "ok" }
    : {
        verdict: "note",
        fix: "It was not accepted, but this status looks accidental. Answer 401.",
      };
}

function whyRefused(trial: Trial, result: PostResult, acceptedAny: boolean): string {
  // What this trial varies is to blame only if a plain delivery got through.
  if (!acceptedAny) return adviceFor(result) ?? CHECK_SETUP;
  // The secret is right, then, and a bare status says less than the trial does.
  const hasOwnCause = result.failure || result.status === 429 || receiversAdvice(result);
  const advice = hasOwnCause && result.code !== "signature_mismatch" && adviceFor(result);
  return advice || trial.fix;
}

function failed(fix: string): Pick<Finding, "verdict" | "fix"> {
  return { verdict: "FAIL", fix };
}
