// Whether an ISBN adds up. The command has the same rule, in dominolinks/book/isbn.py.

const weighed = (digits, weightAt) => [...digits.slice(0, -1)].reduce((sum, digit, at) => sum + digit * weightAt(at), 0);

export function doubtAbout(isbn) {
  if (!isbn.trim()) return "";
  const digits = isbn.normalize("NFKC").trim().toUpperCase().replace(/^ISBN(?:[- ]?1[03][:\s])?|[\s:.−\p{Pd}\p{Cf}]/gu, "");
  let due;
  if (/^97[89]\d{10}$/.test(digits)) due = `${(10 - (weighed(digits, (at) => (at % 2 ? 3 : 1)) % 10)) % 10}`;
  else if (/^\d{9}[\dX]$/.test(digits)) due = "0123456789X"[weighed(digits, (at) => at + 1) % 11];
  else return "This has no valid check digit: an ISBN has 10 digits, or 13 that begin 978 or 979.";
  return digits.endsWith(due) ? "" : `The check digit is wrong: the other digits call for ${due} at the end.`;
}
