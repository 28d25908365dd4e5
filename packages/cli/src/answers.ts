import { UnpollError, type UnpollErrorCode } from "@unpoll-webhooks/core";
import type { PostResult } from "@unpoll-webhooks/testing";
import { CommandError } from "./command.ts";

export const REDIRECT_ADVICE =
  "Unpoll follows no redirect. Register the final URL; mind a trailing slash, www and a login page.";

const MAX_ADVICE_LENGTH = 400;

/** Where the fix may lie on the command's side, which the receiver knows nothing of. */
const SENDER_ADVICE: Partial<Record<UnpollErrorCode, string>> = {
  agent_mismatch: "The receiver serves one agent. Pass its id as --agent-id.",
  signature_mismatch:
    "Check that both sides have the same secret, with no quotes kept from an env file, and that nothing alters the body.",
};

const STATUS_ADVICE: Record<number, string> = {
  404: "Nothing takes a POST at this path. Check the URL.",
  405: "This path does not take a POST. Check the URL and the route's method.",
  413: "Raise the body limit of the receiver, its parser and any proxy to 1 MiB.",
  415: "Let the route take application/json.",
  429: "A rate limit refused it. Exempt the webhook's route, or raise the limit.",
};

const FAILURE_REASONS: [failure: RegExp, reason: string][] = [
  [/^ECONNREFUSED$/, "refused the connection. Start the receiver, or check the port."],
  [/^timeout$/, "did not answer in time. Check the receiver, or raise --timeout."],
  [
    /^(ECONNRESET|EPIPE)$/,
    "closed the connection without an answer. Look for a crash in its log, or try https://.",
  ],
  [
    /^EPROTO$|WRONG_VERSION|PACKET_LENGTH/,
    "failed to start TLS. If it is plain HTTP, use http://.",
  ],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    "has a certificate that is not trusted. Serve its whole chain, or name your own authority in NODE_EXTRA_CA_CERTS.",
  ],
  [/CERT/, "has a certificate that is not valid. Check its dates and host names."],
  [/^HPE_/, "did not answer in HTTP. Check the port."],
];

/** Such as `401 signature_mismatch` or `200 duplicate`. */
export function answerText({ status, code, duplicate, failure }: PostResult): string {
  if (status === undefined) return `no answer (${failure})`;
  return [status, code?.slice(0, 80), duplicate && "duplicate"].filter(Boolean).join(" ");
}

/** For printing. Another receiver's message may quote anything, so only `adviceFor` reads it. */
export function withoutMessage({ message: _message, ...rest }: PostResult): PostResult {
  return rest;
}

export function isRedirect({ status = 0 }: PostResult): boolean {
  return status >= 300 && status < 400;
}

/** What to do about a delivery that was not accepted, where its answer tells. */
export function adviceFor(result: PostResult): string | undefined {
  const { status = 0, failure } = result;
  if (failure) return `The receiver ${failureReason(failure)}`;
  if (isRedirect(result)) return REDIRECT_ADVICE;
  const crashed =
    status >= 500 ? "The receiver, or a proxy before it, failed. Read its log." : undefined;
  return receiversAdvice(result) ?? STATUS_ADVICE[status] ?? crashed;
}

/** The advice for one of this library's codes. The receiver's own wording can name its host's fix. */
export function receiversAdvice({ code, message }: PostResult): string | undefined {
  const known = code as UnpollErrorCode;
  try {
    const usual = new UnpollError(known).message;
    return SENDER_ADVICE[known] ?? (message?.slice(0, MAX_ADVICE_LENGTH) || usual);
  } catch {
    // UnpollError takes no other code.
    return undefined;
  }
}

/** Names only the host: the rest of a webhook's URL is often a secret. */
export function unreachable(url: URL, failure: string): CommandError {
  return new CommandError(`${url.host} ${failureReason(failure)}`, 1);
}

function failureReason(failure: string): string {
  const known = FAILURE_REASONS.find(([pattern]) => pattern.test(failure));
  return known?.[1] ?? `cannot be reached (${failure}). Check the URL and the receiver.`;
}
