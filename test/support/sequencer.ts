import { BaseSequencer } from "vitest/node";

/** Files that take 15 seconds or more, the longest first. */
const LONG = [
  "examples/assistant",
  "load/inbox",
  "clients/inbox-on-",
  "inbox/on-a-",
  "hosts/next",
  "conformance/bytes",
  "cli/inbox.",
  "cli/chat",
  "load/",
  "examples/",
  "hosts/workerd",
  "stores/sqlite",
];

const placeOf = ({ moduleId }) => {
  const place = LONG.findIndex((start) => moduleId.includes(`/test/${start}`));
  return place < 0 ? LONG.length : place;
};

/** With no times from an earlier run, Vitest goes by size, and would end on long, small files. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => placeOf(a) - placeOf(b));
  }
}
