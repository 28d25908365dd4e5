import {
  describeEvent,
  type EventDescription,
  SIGNATURE_HEADER,
  TIMESTAMP_HEADER,
  UnpollError,
  type UnpollErrorCode,
  type VerifyOptions,
  verifyWebhook,
} from "@unpoll-webhooks/core";
import { unixSeconds } from "@unpoll-webhooks/testing";
import {
  COMMON_HELP,
  type Command,
  CommandError,
  type ExitCode,
  integer,
  parse,
} from "./command.ts";
import { diagnoseMismatch } from "./diagnose.ts";
import { readBytes, readSecret } from "./input.ts";
import { printJson, printLine } from "./output.ts";

const help = `Usage: unpoll-webhooks verify --file FILE --timestamp SECONDS --signature v1=HEX [options]

Says whether a captured delivery verifies and, where it can, why not.

  --file FILE         the body
  --timestamp SECONDS the X-Unpoll-Timestamp header
  --signature v1=HEX  the X-Unpoll-Signature header
  --at SECONDS        the Unix time at which it arrived (now)
${COMMON_HELP}

Examples:
  unpoll-webhooks verify --file body.json --timestamp 1800000000 --signature v1=5f0c...
`;

const SIGNATURE_FORM =
  "--signature must be the header's value alone: v1= and 64 lower-case hex digits.";
const TIMESTAMP_FORM =
  "--timestamp must be the header's value alone: Unix seconds in plain digits.";

/** The library's advice is about proxies and options, but here the values were pasted. */
const PASTING_ADVICE: Partial<Record<UnpollErrorCode, string>> = {
  missing_signature: SIGNATURE_FORM,
  malformed_signature: SIGNATURE_FORM,
  missing_timestamp: TIMESTAMP_FORM,
  malformed_timestamp: TIMESTAMP_FORM,
  agent_mismatch: "The signature matches, but the event's agent is not --agent-id.",
  body_too_large:
    "The signature matches, but the body is over a receiver's default limit. Raise its maxBodyBytes.",
};

async function run(args: string[]): Promise<ExitCode> {
  const { values } = parse(args, {
    file: { type: "string" },
    timestamp: { type: "string" },
    signature: { type: "string" },
    at: { type: "string" },
  });
  const { file, timestamp, signature } = values;
  if (file === undefined || timestamp === undefined || signature === undefined) {
    throw new CommandError("give --file, --timestamp and --signature. See --help.");
  }
  const arrivedAt = integer(values.at, "at", 0, 99_999_999_999) ?? unixSeconds();
  const secret = await readSecret(values["secret-file"]);
  const body = await readBytes(file, "file");
  const signedAt = Number(timestamp);

  function check(changes: Partial<VerifyOptions>): EventDescription | UnpollError {
    try {
      return describeEvent(verifyWebhook({ ...captured, ...changes }));
    } catch (error) {
      if (error instanceof UnpollError) return error;
      throw error;
    }
  }
  const captured = {
    secret,
    body,
    // HTTP drops the space around a header's value, and so must a pasted copy.
    headers: { [TIMESTAMP_HEADER]: timestamp.trim(), [SIGNATURE_HEADER]: signature.trim() },
    ...(values["agent-id"] && { agentId: values["agent-id"] }),
  };
  // First with no limit on age or size, since either would hide every other fault.
  const unlimited = { now: () => signedAt * 1000, maxBodyBytes: Number.MAX_SAFE_INTEGER };
  const whenSigned = check(unlimited);
  const result =
    whenSigned instanceof UnpollError ? whenSigned : check({ now: () => arrivedAt * 1000 });

  if (!(result instanceof UnpollError)) {
    if (values.json) printJson({ verified: true, ...result });
    else printLine("ok", `The delivery verifies: ${result.kind}, event ${result.eventId}`);
    return 0;
  }
  const { code } = result;
  let reason = PASTING_ADVICE[code] ?? result.message;
  if (code === "signature_mismatch") {
    reason = diagnoseMismatch(
      { body, secret },
      (candidate) => (check({ ...unlimited, ...candidate }) as UnpollError).code !== code,
    );
  } else if (code === "timestamp_out_of_tolerance") reason = describeSkew(arrivedAt - signedAt);
  if (values.json) printJson({ verified: false, code, reason });
  else printLine("FAIL", code, reason);
  return 1;
}

function describeSkew(ageSeconds: number): string {
  const distance =
    ageSeconds > 0 ? `${ageSeconds} s in the past` : `${-ageSeconds} s in the future`;
  return `The signature matches, but its timestamp is ${distance}. For an old capture, pass --at; otherwise look for clock skew.`;
}

export const verify: Command = { help, run };
