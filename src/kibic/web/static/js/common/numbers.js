// Numbers as they are shown: points with a true minus sign, and shares that add up.

/** @param {number} points */
export const plain = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points < 0 ? plain(points) : `+${points}`);

/** @param {number} points */
export const signedUnlessZero = (points) => (points === 0 ? "0" : signed(points));

/** Rounds to hundredths and keeps the sum, so that 0.525 and 0.475 do not make 101%. @param {number[]} shares */
export function inHundredths(shares) {
  const whole = shares.map((share) => Math.floor(share * 100));
  const rests = shares.map((share, at) => share * 100 - whole[at]);
  const lacking = Math.round(rests.reduce((sum, rest) => sum + rest, 0));
  const largestFirst = [...rests.keys()].sort((one, other) => rests[other] - rests[one]);
  for (const at of largestFirst.slice(0, lacking)) whole[at]++;
  return whole.map((count) => count / 100);
}
