import { events } from "@unpoll-webhooks/testing";
import getRawBody from "raw-body";
import { expect, test, vi } from "vitest";
import { openRequest, signed } from "../../../test/support/http.ts";
import { frameworkTargets } from "../../../test/support/targets.ts";

vi.mock("raw-body", async (original) => ({ default: vi.fn((await original()).default) }));

test.each(frameworkTargets)(
  "$title gives raw-body a body of tiny chunks in blocks",
  async ({ start }) => {
    const [app, event, sizes] = [await start(), events.text("x".repeat(5000)), []];
    const read = getRawBody.getMockImplementation();
    getRawBody.mockImplementationOnce((stream, ...rest) =>
      read(
        stream.on("data", ({ length }) => sizes.push(length)),
        ...rest,
      ),
    );
    const { body, headers } = signed(event);
    const { socket } = await openRequest(app.url, { ...headers, "transfer-encoding": "chunked" });
    socket.write(`${body.replace(/./g, "1\r\n$&\r\n")}0\r\n\r\n`);

    await expect.poll(() => app.calls).toEqual([event]);
    expect(sizes.reduce((sum, size) => sum + size)).toBe(body.length);
    expect(sizes.slice(0, -1).filter((size) => size < 1024)).toEqual([]);
  },
);
