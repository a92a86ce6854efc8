// Points as text, with a true minus sign.

/** @param {number} points */
export const plain = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points < 0 ? plain(points) : `+${points}`);

/** @param {number} points */
export const signedUnlessZero = (points) => (points === 0 ? "0" : signed(points));
