import { agents } from "./agents.ts";
import { cancels } from "./cancels.ts";
import { crashes } from "./crashes.ts";
import { damage } from "./damage.ts";
import { lifetime } from "./lifetime.ts";
import { promises } from "./promises.ts";
import { steps } from "./steps.ts";
import { workers } from "./workers.ts";

/** Everything that an inbox promises, whatever it is opened on. */
export function contract(create) {
  for (const suite of [promises, workers, crashes, steps, cancels, agents, damage, lifetime])
    suite(create);
}
