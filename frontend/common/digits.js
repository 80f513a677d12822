/** A digit of any script, as 0 to 9. Every script keeps its digits in a run of ten from zero. @param {string} digit */
export function digitOf(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
