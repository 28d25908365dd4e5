// What the other packages may use. Users get only index.ts.
export { endOfTurn } from "./batch.ts";
export { FrameworkExchange } from "./framework-exchange.ts";
export * from "./index.ts";
export type { OtherSources } from "./read-body.ts";
export { recordingOf, recordSignedBodies } from "./recording.ts";
export { onHangUp, watchAnswer } from "./response.ts";
export { RouteWatch } from "./route-watch.ts";
