import { OUTPUT_HELP } from "../command.ts";

export const help: string = `Usage: unpoll-webhooks inbox INBOX ACTION [options]
       unpoll-webhooks inbox sql [--schema NAME]

Shows and mends an inbox. It creates and migrates nothing. INBOX is one of:

  FILE                a SQLite file
  postgres://...      a URL, whose password can come from PGPASSWORD
    --schema NAME       the inbox's schema, if your app sets one
  MODULE              your own .js, .mjs, .cjs or .ts file, which exports "inbox"
                      and starts no server or worker

With a FILE or a URL:
  --namespace NAME    the inbox's namespace (default)
  --allow-empty       accept a namespace that holds nothing while another is in use

Actions:
  status              count waiting messages, and running and failed turns
    --agent-id UUID     only this agent's, and say if it is paused
    --max-failed N      exit 1 if more than N turns have failed
    --max-wait SECONDS  exit 1 if a message has waited longer
    --max-run SECONDS   exit 1 if a turn's attempt has run longer
  failed              list failed turns, oldest first
    --agent-id UUID     only this agent's
    --limit N           how many (100)
    --show-content      also print senders and messages, which are customer data
  retry ID            give a failed turn fresh attempts
    --all               in place of ID: every failed turn, once
    --agent-id UUID     with --all: only this agent's
  discard ID          erase a failed turn and its messages
  pause, resume       hold back an agent's turns, or let them start again
    --agent-id UUID     the agent
  inspect             say why a person has had no reply
    --agent-id UUID     the agent
    --from SENDER       the person, as in a message's data.from
  erase               say what erasing a person or an agent would remove
    --agent-id UUID     the agent
    --from SENDER       only this person
    --yes               remove it, which cannot be undone
  sql                 print the SQL that creates or migrates the inbox in PostgreSQL

  --timeout SECONDS   how long to wait for the inbox to open, and for each call
                      (30, and no limit for erasing)
${OUTPUT_HELP}

Examples:
  unpoll-webhooks inbox inbox.db status --max-failed 0 --max-wait 120 --max-run 300
  unpoll-webhooks inbox postgres://bot@db.example.com/app failed --show-content
  unpoll-webhooks inbox inbox.db inspect --agent-id "$AGENT" --from user:10000000000001
  unpoll-webhooks inbox ./inbox.mjs retry --all
`;
