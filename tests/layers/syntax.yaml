# One `line` of `where:`, and the tree that it gives. `&` is `and`, and `;` parts constraints.
products bind before sums: { line: "a + b * c = 0", gives: "equal(add(a, multiply(b, c)), 0)" }
differences go from the left: { line: "a - b - c = 0", gives: "equal(subtract(subtract(a, b), c), 0)" }
powers go from the right: { line: "a^b^c = 0", gives: "equal(power(a, power(b, c)), 0)" }
a power binds before its sign: { line: "-10^9 <= a", gives: "atmost(-power(10, 9), a)" }
a number may touch its factor: { line: "m <= 2n", gives: "atmost(m, multiply(2, n))" }
and binds before or: { line: "a = 1 or b = 2 and not c = 3", gives: "or(equal(a, 1), equal(b, 2) & not(equal(c, 3)))" }
greater is less turned round: { line: "a > b >= 1", gives: "less(b, a) & atmost(1, b)" }
a list in a chain: { line: "1 <= a, b < n", gives: "atmost(1, a) & atmost(1, b) & less(a, n) & less(b, n)" }
a comma beside a constant: { line: "n <= 5, 1 <= m", gives: "atmost(n, 5); atmost(1, m)" }
bars and brackets: { line: "|a[i] - a[i+1]| <= 1", gives: "atmost(|subtract(a[i], a[add(i, 1)])|, 1)" }
LaTeX: { line: '$n \leq 2 \times 10^{5}$', gives: "atmost(n, multiply(2, power(10, 5)))" }
superscripts: { line: "n ≤ 10⁵", gives: "atmost(n, power(10, 5))" }
groups of three digits: { line: "n <= 1,000,000 + 2 000", gives: "atmost(n, add(1000000, 2000))" }
an exponent: { line: "n <= 2.5e3", gives: "atmost(n, 2500)" }
a comment: { line: 's != "#" # not a wall', gives: 'unequal(s, "#")' }
distinct tuples: { line: "distinct (u, v), w", gives: "distinct u v; distinct w" }
several subjects: { line: 's, t are 1 to 9 of "a-z"', gives: "about s; about t" }
a tree:
  line: "(u, v) is a tree on 1..n"
  gives: "Shape { simple: true, connected: true, directed: false, acyclic: true }"
an open bracket: { line: "(a + b <= 3", gives: "mistake: expected `)`" }
an open quote: { line: 's is 3 of "ab', gives: "mistake: unexpected '\"'" }
a list with no comparison: { line: "a + 1, b", gives: "mistake: expected a comparison" }
a misspelt word: { line: "distnct a", gives: "mistake: this is not a constraint" }
an unknown kind of graph: { line: "(u, v) is a cactus on 1..n", gives: "mistake: this is not a kind of graph" }
