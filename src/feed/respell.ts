/** The fields that the contract allows to be null. It wants any other left out. */
const NULLABLE = new Set(['HomeTeamName', 'AwayTeamName', 'Lock', 'Outcome', 'SpecialBetValue']);

/** Gives a hub message's arguments the contract's spelling, in place, if they have .NET's. */
export function respellArguments(parameters: unknown[]): void {
  // Most messages have four arguments, none of them an object.
  if (parameters?.length > 4) respellEvents(parameters);
  else if (parameters?.length === 1) parameters[0] = respell(parameters[0], capitalise);
}

function respellEvents(parameters: unknown[]): void {
  const last = parameters.length - 1;
  const events = parameters[last];

  if (events === null) parameters.pop();
  else if (Array.isArray(events) && events[0]?.kind !== undefined)
    parameters[last] = respell(events, feedName);
}

/** Undoes .NET's camel case, and drops the nulls that it writes for absent values. */
function respell(value: unknown, nameOf: (given: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => respell(item, nameOf));
  if (typeof value !== 'object' || value === null) return value;

  const fields = Object.entries(value).map(
    ([given, field]) => [nameOf(given), respell(field, nameOf)] as const,
  );
  return Object.fromEntries(fields.filter(([name, field]) => field !== null || NULLABLE.has(name)));
}

function capitalise(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The feed writes `ID` and `MatchID`, where C# has `Id` and `MatchId`. */
function feedName(name: string): string {
  return capitalise(name).replace(/Id$/, 'ID');
}
