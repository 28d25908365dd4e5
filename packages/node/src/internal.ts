// What the other packages may use. Users get only index.ts.
export { NodeExchange } from "./exchange.ts";
export * from "./index.ts";
export type { OtherSources } from "./read-body.ts";
export { recordSignedBodies } from "./recording.ts";
export { onHangUp, watchAnswer } from "./response.ts";
