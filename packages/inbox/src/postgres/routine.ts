// Each operation is a stored function. That makes it one round trip, with plans that stay cached
// behind any pooler, and gives each statement a snapshot from after the locks were taken.
//
// A body names its arguments as `_name`, the time as `_now`, and another function as `@name`.
// A conversation's row is locked before any change to it, or to its messages, steps or state, and
// whatever waits for several such locks takes them in the order of their keys.

interface SqlTypes {
  text: string | null;
  boolean: boolean;
  integer: number;
  float8: number;
  "text[]": string[];
  "boolean[]": boolean[];
  "integer[]": number[];
  "float8[]": number[];
}

export type Parameters = Record<string, keyof SqlTypes>;

export type Arguments<Given extends Parameters> = { [Name in keyof Given]: SqlTypes[Given[Name]] };

export interface Routine<Given extends Parameters = Parameters> {
  name: string;
  parameters: Given;
  /** `json` by default, which is what the driver reads. Only helpers give anything else. */
  returns?: string;
  /**
   * A `write` is synced, and a `read` is not. Both keep their plans. A `report` is planned for each
   * call, because what is best depends on its arguments and the tables. A `helper` runs under its caller's settings.
   */
  kind: "write" | "read" | "report" | "helper";
  variables?: string;
  body: string;
}

const OUR_SESSION = "SET search_path FROM CURRENT SET jit = off";

// A queue's tables are often empty when they are planned for, and then fill.
const KEPT_PLANS = `${OUR_SESSION} SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off`;

const SETTINGS = {
  write: KEPT_PLANS,
  read: KEPT_PLANS,
  report: `${OUR_SESSION} SET plan_cache_mode = force_custom_plan`,
  helper: "",
};

const SYNC = `IF current_setting('synchronous_commit') = 'off' THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;`;

export const fullName = (name: string, release: string): string =>
  `unpoll_inbox_${name}_${release}`;

/** `release` goes into each function's name, so that no release runs another's SQL. */
export function definition(
  { name, parameters, returns = "json", kind, variables = "", body }: Routine,
  release: string,
): string {
  const declared = Object.entries(parameters).map(([key, type]) => `_${key} ${type}`);
  const sql = `CREATE OR REPLACE FUNCTION ${fullName(name, release)}(${declared.join(", ")})
RETURNS ${returns} LANGUAGE plpgsql ${SETTINGS[kind]}
AS $function$
DECLARE _now float8 := date_part('epoch', now()) * 1000; ${variables}
BEGIN
  ${kind === "write" ? SYNC : ""}
  ${body}
END $function$;`;
  return sql.replace(/@(\w+)/g, (_match, other: string) => fullName(other, release));
}

/** Many JSON texts as one argument. pg would escape each quote of an array's, and JSON has no RS. */
export const joined = (texts: (string | null | undefined)[]): string =>
  texts.map((text) => `\x1e${text ?? ""}`).join("");

/** The array that `joined` was given, with nulls for what was missing. */
export const split = (parameter: string): string =>
  `(string_to_array(${parameter}, chr(30), ''))[2:]`;
