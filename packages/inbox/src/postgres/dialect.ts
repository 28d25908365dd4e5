import type { Dialect } from "../sql/dialect.ts";

// Lists are made arrays first, so that the plan is an index look-up whatever the statistics say.
export const POSTGRES: Dialect = {
  least: "least",
  greatest: "greatest",
  byKey: (table, alias = table) => `${table} AS ${alias}`,
  byExpiry: (table) => table,
  among: (list) => `= ANY (${list})`,
  amongTurnKeys: (table, condition) =>
    `= ANY (ARRAY(SELECT unnest(t.turn_keys) FROM ${table} AS t WHERE ${condition}))`,
  amongLocked: (select, options) => `= ANY (ARRAY(${select} FOR UPDATE ${options ?? ""}))`,
  types: { key: 'text COLLATE "C"', list: "text[]", real: "float8" },
};

export const NOW = "(date_part('epoch', now()) * 1000)";
export const CHANNEL = "unpoll_inbox";

const NAMES_BY_TYPE = {
  text: "namespace key conversation turnId claimId error",
  "text[]": "keys owners held conversations events",
  integer: "slots takesOver crashLimit maxMessages attempts limit",
  float8: "quietMs maxWaitMs retentionMs leaseMs delayMs agoMs",
  "float8[]": "occurredAts storedAts storedFractions positions progresses",
};

export function typeOf(parameter: string): string {
  const entry = Object.entries(NAMES_BY_TYPE).find(([, names]) =>
    names.split(" ").includes(parameter),
  );
  if (!entry) throw new Error(`The SQL parameter ${parameter} has no type`);
  return entry[0];
}
