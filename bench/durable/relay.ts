// The delaying relay, alone in its process, so that no contender's work holds up its timers.
import { answerParent } from "../child.ts";
import { relaySupport } from "../support.ts";

const [url, roundTripMs] = process.argv.slice(2) as [string, string];
const { startRelay } = await relaySupport();
const relay = await startRelay(url, { roundTripMs: Number(roundTripMs) });
answerParent(Number(new URL(relay.url).port), () => ({}));
