// boardgame.io with about the least that a 104-card game can do, kept in memory.
import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ ctx, random }) => {
    const stock = random.Shuffle(Array.from({ length: 104 }, (_, card) => card));
    const hands = Array.from({ length: ctx.numPlayers }, () => stock.splice(0, 5));
    return { hands, pile: stock.splice(0, 1), stock };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G, playerID }) => {
      const hand = G.hands[playerID];
      G.pile.push(hand.shift());
      if (G.stock.length === 0) G.stock = G.pile.splice(0, G.pile.length - 1);
      hand.push(G.stock.pop());
    },
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    handSizes: G.hands.map((hand) => hand.length),
    top: G.pile.at(-1),
    stockSize: G.stock.length,
  }),
};

const server = Server({ games: [cards], origins: [] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`ready ${appServer.address().port}`);
