// Adding up a pad. Only cards need the server, and only once, so typed scores work with no network.

import { post } from "../common/api.js";
import { recall, remember } from "../common/memory.js";

/** @import {Entry, Pad, Score, Scored} from "./pad.js" */

/** What the server has said that each entry of cards is worth. @type {Record<string, number>} */
let known = recall("scorepad.points") ?? {};

/** @param {Pad} pad @param {Entry} entry */
const keyOf = (pad, entry) => JSON.stringify([pad.rules.repeat_suits, entry.melds, entry.hand]);

/**
 * The engine's account of every entry. Throws its refusal.
 * @param {Pad} pad @returns {Promise<(Scored | null)[][]>}
 */
export async function scoreCards({ names, rules, deals }) {
  return (await post("/api/scorepad", { players: names.length, rules, deals })).deals;
}

/** Throws if the pad has new cards, and the engine refuses them or cannot be reached. @param {Pad} pad */
export async function score(pad) {
  const isNew = (/** @type {Entry | null} */ entry) =>
    entry && entry.points === undefined && known[keyOf(pad, entry)] === undefined;
  if (pad.deals.flat().some(isNew)) {
    const scored = (await scoreCards(pad)).flat();
    known = {};
    for (const [at, entry] of pad.deals.flat().entries()) {
      if (entry && entry.points === undefined) known[keyOf(pad, entry)] = scored[at]?.points ?? 0;
    }
    remember("scorepad.points", known);
  }
  const points = pad.deals.map((deal) =>
    deal.map((entry) => entry && (entry.points ?? known[keyOf(pad, entry)])),
  );
  return addUp(points, pad.names.length, pad.rules.target);
}

/**
 * The match ends with the first whole deal after which one player leads at or past the target.
 * @param {(number | null)[][]} points @param {number} players @param {number} target @returns {Score}
 */
export function addUp(points, players, target) {
  const totals = Array(players).fill(0);
  /** @type {Score} */
  const sum = { deals: [], totals, winners: [], counted: points.length };
  let isWhole = true;
  for (const deal of points) {
    const isOver = sum.winners.length > 0;
    sum.deals.push(
      deal.map((own, player) => {
        if (own === null) return null;
        if (!isOver) totals[player] += own;
        return { points: own, total: totals[player] };
      }),
    );
    isWhole &&= !deal.includes(null);
    const best = Math.max(...totals);
    if (!isOver && isWhole && best >= target && totals.indexOf(best) === totals.lastIndexOf(best)) {
      sum.winners = [totals.indexOf(best)];
      sum.counted = sum.deals.length;
    }
  }
  return sum;
}
