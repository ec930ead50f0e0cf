const [scroll, ...bridges] = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
const ways = [[1, 1], ...Array.from(scroll, () => [0, 0])];
for (let column = 0; column < bridges[0].length; column++) {
  for (let k = scroll.length; k > 0; k--) {
    for (const bridge of [0, 1]) {
      if (bridges[bridge][column] === scroll[k - 1]) ways[k][bridge] += ways[k - 1][1 - bridge];
    }
  }
}
console.log(String(ways[scroll.length][0] + ways[scroll.length][1]));
