import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./paths.mjs";

const Ajv = createRequire(join(ROOT, "web/"))("ajv/dist/2020");

export const SCHEMA = JSON.parse(readFileSync(join(ROOT, "docs/protocol.schema.json"), "utf8"));

/** The published schema allows for later releases. This one must send nothing that the schema lacks. */
function closed(part) {
  if (typeof part !== "object") return part;
  if (Array.isArray(part)) return part.map(closed);
  const copy = Object.fromEntries(Object.entries(part).map(([key, value]) => [key, closed(value)]));
  if (part.type === "object") copy.additionalProperties ??= false;
  if (part.prefixItems) copy.items = false;
  return copy;
}

// Only the definitions, so that each is compiled when it is first needed.
const strict = new Ajv({ validateSchema: false }).addSchema({ $defs: closed(SCHEMA.$defs) }, "protocol");

const MESSAGES = new Map(
  SCHEMA.$defs.Message.anyOf
    .map(({ $ref }) => $ref.split("/").at(-1))
    .map((name) => [SCHEMA.$defs[name].properties.type.const, name]),
);

const ROUTES = [
  [/^\/healthz$/, "HealthBody"],
  [/^\/api\/games\/[^/]+$/, "GameBody"],
  [/^\/api\/games\/[^/]+\/review$/, "ReviewBody"],
  [/^\/api\/games\/[^/]+\/figures$/, "Figures"],
  [/^\/api\/players\/[^/]+\/reading$/, "ReadingTimesBody"],
  [/^\/api\/rounds\/[^/]+$/, "RoundBody"],
  [/^\/api\/events$/, "EventsBody"],
  [/^\/api\/events\/[^/]+$/, "EventMessage"],
  [/^\/api\/players\/[^/]+\/events$/, "PlayerEventsBody"],
  [/^\/api\/import$/, "FileBody"],
  [/^\/api\/leaderboard$/, "LeaderboardBody"],
  [/^\/api\/ratings$/, "RatingsBody"],
  [/^\/api\/players\/[^/]+$/, "ProfileBody"],
  [/^\/api\/players\/[^/]+\/games$/, "HistoryBody"],
  [/^\/api\/me$/, "OwnDataBody"],
  [/^\/api\/races$/, "RacesBody"],
];

function check(name, value) {
  // For recording an earlier release, whose messages lack the newer fields.
  if (process.env.MINEWIRE_EARLIER_RELEASE) return;
  const validate = strict.getSchema(`protocol#/$defs/${name}`);
  if (validate(value)) return;
  const faults = validate.errors.map(
    (fault) => `${fault.instancePath} ${fault.message} ${JSON.stringify(fault.params)}`,
  );
  assert.fail(`not the schema's ${name}: ${faults.join("; ")}\n${JSON.stringify(value).slice(0, 1000)}`);
}

export function checkMessage(message) {
  assert.ok(MESSAGES.has(message.type), `the schema has no message of type ${message.type}`);
  check(MESSAGES.get(message.type), message);
}

/** A route's answer in JSON. */
export function checkBody(url, status, body) {
  if (status >= 400) return check("ErrorBody", body);
  const { pathname } = new URL(url);
  const route = ROUTES.find(([pattern]) => pattern.test(pathname));
  assert.ok(route, `no body is known for ${pathname}`);
  check(route[1], body);
}
