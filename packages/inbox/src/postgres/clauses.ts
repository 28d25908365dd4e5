// The few phrases that several operations spell alike.

export const MESSAGE_ORDER = "occurred_at, stored_at, stored_fraction, added_at, position";

export const NOTIFY = "PERFORM pg_notify('unpoll_inbox', _namespace);";

/** Of a conversation. */
export const IS_RUNNING = "coalesce(owner <> '' AND due_at > _now, false)";

/** Of a conversation `c`. OFFSET keeps it a look-up for each row, rather than a join. */
export const IS_PAUSED = `EXISTS (SELECT FROM unpoll_inbox_paused AS p
      WHERE p.namespace = c.namespace AND p.agent = c.agent OFFSET 0)`;

/** The SET list that leaves a conversation with no turn. */
export const NO_TURN = `turn_id = NULL, turn_keys = NULL, turn_size = 0, turn_since = NULL,
    attempts = 0, crashes = 0, faults = 0, error = NULL`;

/** The SET list that leaves a message nothing but its key. */
export const ERASED = `conversation = NULL, event = NULL, occurred_at = NULL, stored_at = NULL,
    stored_fraction = NULL, added_at = NULL, position = NULL, expires_at = _now + _retentionMs`;
