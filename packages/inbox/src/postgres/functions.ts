// What takes several statements is a function. That makes it one round trip, with plans that stay
// cached behind any pooler, and gives each statement a snapshot from after the locks were taken.
import { withParameters } from "../sql/dialect.ts";
import { FORMAT_VERSION } from "../sql/schema.ts";
import type { Step } from "../sql/scripts.ts";
import { NOW, typeOf } from "./dialect.ts";

/** A statement with `$1`, `$2`..., and the names of their values. */
export interface Statement {
  text: string;
  names: string[];
}

export interface StoredFunction {
  name: string;
  create: string;
  /** An expression that calls it, with `:names`. */
  call: string;
}

export function statement(sql: string): Statement {
  const names: string[] = [];
  const text = withParameters(sql, (name) => {
    if (name === "now") return NOW;
    if (!names.includes(name)) names.push(name);
    return `$${names.indexOf(name) + 1}::${typeOf(name)}`;
  });
  return { text, names };
}

/** The body's `:names` become its arguments. Its name has the format, of which it is a part. */
export function storedFunction(
  name: string,
  { returns, variables = "", body }: { returns: string; variables?: string; body: string },
): StoredFunction {
  const fullName = `unpoll_inbox_${name}_${FORMAT_VERSION}`;
  const { names } = statement(body);
  const create = `CREATE OR REPLACE FUNCTION ${fullName}(${names.map((n) => `_${n} ${typeOf(n)}`)})
RETURNS ${returns} LANGUAGE plpgsql
-- A queue's tables are often empty when they are planned for, and then fill.
SET enable_seqscan = off SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan SET jit = off
AS $function$
#variable_conflict use_column
DECLARE _now float8 := ${NOW}; ${variables}
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  ${withParameters(body, (parameter) => `_${parameter}`)}
END $function$;`;
  return {
    name: fullName,
    create,
    call: `${fullName}(${names.map((parameter) => `:${parameter}`)})`,
  };
}

/** A body that says whether the first step changed a row. `onChange` runs if it did. */
export function scriptBody(steps: Step[], onChange: string): string {
  const spelt = steps.map((step, index) =>
    typeof step === "string"
      ? `${step};`
      : `${step.gate};\n  IF NOT FOUND THEN RETURN ${index > 0}; END IF;`,
  );
  return [spelt[0], onChange, ...spelt.slice(1), "RETURN true;"].join("\n  ");
}
