import { routeEvents, type Unlisted, type UnpollEvent } from "unpoll-webhooks";
import { events } from "unpoll-webhooks/testing";
import { expectTypeOf } from "vitest";

export function narrowing(event: UnpollEvent): void {
  // @ts-expect-error not every event has a text
  event.data.text.body;
  if (event.type === "message.received") {
    // @ts-expect-error not every message is a text
    event.data.text;
    expectTypeOf(event.data.context?.id).toEqualTypeOf<string | undefined>();
    if (event.data.type === "text") expectTypeOf(event.data.text.body).toEqualTypeOf<string>();
    if (event.data.type === "image") {
      expectTypeOf(event.data.image.caption).toEqualTypeOf<string | undefined>();
      // @ts-expect-error only a document has a file name
      event.data.image.filename;
    }
  } else if (event.type === "message.status") {
    expectTypeOf(event.data.status).toEqualTypeOf<"delivered" | "read" | Unlisted>();
    expectTypeOf(event.data.id).toEqualTypeOf<unknown>();
    if (event.data.status === "read") {
      expectTypeOf(event.data.id).toEqualTypeOf<string>();
      // @ts-expect-error a receipt has no sender
      event.data.from;
    }
  } else {
    expectTypeOf(event.type).toEqualTypeOf<Unlisted>();
  }
}

routeEvents({
  reaction: (event) => expectTypeOf(event.data.reaction.emoji).toEqualTypeOf<string | undefined>(),
  read: (event) => expectTypeOf(event.data.status).toEqualTypeOf<"read">(),
  status: (event) => expectTypeOf(event.data.status).toEqualTypeOf<"delivered" | "read">(),
  media: (event) =>
    expectTypeOf(event.data.type).toEqualTypeOf<
      "image" | "audio" | "video" | "document" | "sticker"
    >(),
  // @ts-expect-error a text has no image
  text: (event) => event.data.image,
});
// @ts-expect-error no such handler
routeEvents({ txt() {} });

expectTypeOf(events.audio().data.audio.voice).toEqualTypeOf<boolean | undefined>();
expectTypeOf(
  events.unlisted("message", "location", { data: { location: { latitude: 1 } } }),
).toExtend<UnpollEvent>();
// @ts-expect-error a body is a string
events.text("hi", { data: { text: { body: 1 } } });
