import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { SECRET_VARIABLE } from "@unpoll-webhooks/core";
import { CommandError } from "./command.ts";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** The exact bytes of the file that `option` names. */
export async function readBytes(path: string, option: string): Promise<Buffer> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error) => {
    // The path is left out, because a secret gets pasted in its place.
    const reason = getSystemErrorMap().get(error.errno)?.[1] ?? error.code;
    throw new CommandError(`cannot read the file given to --${option}: ${reason}.`);
  });
  if (bytes.length > MAX_FILE_BYTES)
    throw new CommandError(`the file given to --${option} is over 64 MiB.`);
  return bytes;
}

export async function readSecret(path: string | undefined): Promise<string> {
  if (path === undefined) {
    const secret = process.env[SECRET_VARIABLE]?.trim();
    if (secret) return secret;
    throw new CommandError(`no secret. Set ${SECRET_VARIABLE} or use --secret-file.`);
  }
  const bytes = await readBytes(path, "secret-file");
  const secret = utf8Decoder("the secret file")(bytes).trim();
  if (secret === "") throw new CommandError("the secret file is empty. Put the secret in it.");
  if (/[\r\n]/.test(secret))
    throw new CommandError("the secret file has several lines. Keep only the secret.");
  return secret;
}

/** The lines of standard input that are not blank, as they arrive. */
export async function* inputLines(): AsyncGenerator<string> {
  const decode = utf8Decoder("standard input");
  async function* text(): AsyncGenerator<string> {
    for await (const chunk of process.stdin) yield decode(chunk, true);
    yield decode(new Uint8Array());
  }
  for await (const line of createInterface({ input: Readable.from(text()), crlfDelay: Infinity })) {
    if (line.trim() !== "") yield line;
  }
}

/** Drops a byte-order mark, and refuses other encodings rather than misread them. */
function utf8Decoder(source: string): (bytes: Uint8Array, stream?: boolean) => string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const refusal = new CommandError(`${source} is not UTF-8 text. Save it as UTF-8.`);
  return (bytes, stream = false) => {
    if (bytes.includes(0)) throw refusal;
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw refusal;
    }
  };
}
