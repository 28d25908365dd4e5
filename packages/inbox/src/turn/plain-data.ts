// Step results and state as the tables hold them. This is a stored format.
import { isBytes, isRecord } from "@unpoll-webhooks/core";
import { parse, stringify } from "devalue";

const MAX_BYTES = 1024 * 1024;

const REVIVERS = {
  Buffer: ([base64]: [string]) => Buffer.from(base64, "base64"),
  Bytes: ([base64]: [string]) => new Uint8Array(Buffer.from(base64, "base64")),
  Entries: (entries: [string, unknown][]) => Object.fromEntries(entries),
};

/** What it throws ends a sentence that says whose value it was, and quotes none of it. */
export function encode(value: unknown): string {
  let base64Overhead = 0;
  // devalue would keep the whole pool that a small Buffer is cut from, with others' data in it.
  function bytesOf(bytes: Uint8Array): [string] {
    base64Overhead += bytes.length / 3;
    return [Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64")];
  }
  let text: string;
  try {
    text = stringify(value, {
      Buffer: (inner) => Buffer.isBuffer(inner) && bytesOf(inner),
      Bytes: (inner) => isBytes(inner) && bytesOf(inner),
      // It would do the same for any other view.
      View(inner) {
        if (ArrayBuffer.isView(inner)) throw Object.assign(new TypeError(), { value: inner });
      },
      // JSON allows this key, and devalue does not.
      Entries: (inner) =>
        isRecord(inner) && Object.hasOwn(inner, "__proto__") && Object.entries(inner),
    });
  } catch (error) {
    const kind = (error as { value?: object }).value?.constructor?.name;
    throw new TypeError(
      `is not plain data${kind ? ` (it has a value of type ${kind})` : ""}. Give only JSON's values, undefined, Date and Uint8Array.`,
    );
  }
  if (Buffer.byteLength(text) - base64Overhead > MAX_BYTES) {
    throw new TypeError("is over 1 MiB. Keep less, or store it elsewhere and give its key.");
  }
  return text;
}

export const decode = (text: string): unknown => parse(text, REVIVERS);
