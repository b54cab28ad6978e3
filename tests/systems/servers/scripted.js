// The JavaScript twin of scripted.py.

export const REASONING = "Perhaps it is 999.";
const CAPACITY = process.env.CAPACITY ? Number(process.env.CAPACITY) : Infinity;
const users = new Map();

export const bookLocker = async ({ number }) => `Booked locker ${number}.`;

export function lockerWanted(text) {
  const match = /^Book locker (\d+)\.$/.exec(text.trim());
  return match ? Number(match[1]) : null;
}

export function reply(user, said) {
  if (!users.has(user)) users.set(user, new Map());
  const facts = users.get(user);
  const text = said.at(-1).trim();
  if (text === "Crash now.") throw new Error("The model crashed.");
  if (text === "What did I just say?") return said.at(-2) ?? "Nothing.";
  const asked = /^What is my (.+)\?$/.exec(text)?.[1];
  if (asked) return facts.has(asked) ? `Your ${asked} is ${facts.get(asked)}.` : "I don't know.";
  const told = /^My (.+?) is (.+)\.$/.exec(text);
  if (told) {
    facts.delete(told[1]);
    facts.set(told[1], told[2]);
    if (facts.size > CAPACITY) facts.delete(facts.keys().next().value);
  }
  return "Noted.";
}

export function pieces(text) {
  const size = Math.max(4, Math.floor([...text].length / 3) + 1);
  return text.match(new RegExp(`.{1,${size}}`, "gsu")) ?? [];
}
