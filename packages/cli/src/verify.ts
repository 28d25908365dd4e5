import {
  describeEvent,
  type EventDescription,
  SIGNATURE_HEADER,
  TIMESTAMP_HEADER,
  UnpollError,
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
  const options = {
    secret: await readSecret(values["secret-file"]),
    // HTTP drops the space around a header's value, and so must a pasted copy.
    headers: { [TIMESTAMP_HEADER]: timestamp.trim(), [SIGNATURE_HEADER]: signature.trim() },
    ...(values["agent-id"] && { agentId: values["agent-id"] }),
  };
  const body = await readBytes(file, "file");

  function check(candidate: Buffer, seconds: number): EventDescription | UnpollError {
    try {
      return describeEvent(
        verifyWebhook({ ...options, body: candidate, now: () => seconds * 1000 }),
      );
    } catch (error) {
      if (error instanceof UnpollError) return error;
      throw error;
    }
  }
  // First as of its signing time, since an old capture would hide every other fault.
  const signedAt = Number(timestamp);
  const whenSigned = check(body, signedAt);
  const result = whenSigned instanceof UnpollError ? whenSigned : check(body, arrivedAt);

  if (!(result instanceof UnpollError)) {
    if (values.json) printJson({ verified: true, ...result });
    else printLine("ok", `The delivery verifies: ${result.kind}, event ${result.eventId}`);
    return 0;
  }
  const { code } = result;
  let reason = result.message;
  if (code === "signature_mismatch") {
    reason = diagnoseMismatch(
      body,
      (candidate) => (check(candidate, signedAt) as UnpollError).code !== code,
    );
  } else if (result !== whenSigned) reason = describeSkew(arrivedAt - signedAt);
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
