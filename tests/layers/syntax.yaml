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
a comma before an inequality:
  { line: "1 <= u, v <= n, u != v", gives: "atmost(1, u) & atmost(1, v) & atmost(u, n) & atmost(v, n); unequal(u, v)" }
a comma before a name that came earlier: { line: "l <= r <= n, r - l < k", gives: "atmost(l, r) & atmost(r, n); less(subtract(r, l), k)" }
a comma between two bounds of one name: { line: "k <= n, m <= n", gives: "atmost(k, n); atmost(m, n)" }
a comma where the direction turns: { line: "a < b, c > d", gives: "less(a, b); less(d, c)" }
a comma between equations: { line: "a = b, c = d", gives: "equal(a, b); equal(c, d)" }
a comma before brackets: { line: "a < b, (c < d or c = 0)", gives: "less(a, b); or(less(c, d), equal(c, 0))" }
a comma in a list at the end: { line: "a <= b, c", gives: "atmost(a, b) & atmost(a, c)" }
a semicolon: { line: "a <= b; c <= d", gives: "atmost(a, b); atmost(c, d)" }
a comma after 0 in a call: { line: "b <= max(0,100-a)", gives: "atmost(b, max(0, subtract(100, a)))" }
thousands in a call: { line: "b <= min(n, 100,000)", gives: "atmost(b, min(n, 100000))" }
thousands or two arguments: { line: "b <= max(5,100-a)", gives: "mistake: this could be one number or several" }
thousands or two constraints: { line: "n<=5,100<=m", gives: "mistake: this could be one number or several" }
thousands at the ends of a chain: { line: "1,500 <= n <= 2,500", gives: "atmost(1500, n) & atmost(n, 2500)" }
a factor that lost its superscript: { line: "n <= 2*105", gives: "mistake: this may be 10^5 without its superscript" }
a pasted bound that lost it: { line: "1≤t≤104", gives: "mistake: this may be 10^4 without its superscript" }
a pasted power of two that lost it: { line: "0≤a<230", gives: "mistake: this may be 2^30 without its superscript" }
a typed bound that only looks so: { line: "t <= 104", gives: "atmost(t, 104)" }
a pasted bound that is round: { line: "t ≤ 1000", gives: "atmost(t, 1000)" }
a bullet: { line: "• 1 <= n", gives: "atmost(1, n)" }
a list of dashes: { line: ["- 1 <= n", "- -5 <= a"], gives: "atmost(1, n); atmost(-5, a)" }
one dash: { line: "- 1 <= n", gives: "mistake: this could be a bullet or a minus sign" }
a spaced minus: { line: "- 9 <= a <= 9", gives: "atmost(-9, a) & atmost(a, 9)" }
three that differ: { line: "a != b != c", gives: "mistake: this may or may not mean that all three differ" }
sorted pairs: { line: "sorted (x, y)", gives: "mistake: this could mean that the rows are sorted, or that each name is" }
options in one string: { line: 'd is one of "N, S"', gives: "mistake: this could be one option or several" }
a directed tree: { line: "(u, v) is a directed tree on 1..n", gives: "mistake: the edges of a tree have no direction here" }
a chain inside a chain: { line: "1 < (1 < a < 2) < 2", gives: "mistake: this is a condition" }
a setting twice: { line: ["tolerance: 1e-6", "tolerance: 1e-3"], gives: "mistake: this is set twice" }
two paths on a line: { line: 'reference: "a.py" "b.py"', gives: "mistake: expected one path" }
a long time with no unit: { line: "time limit: 2000", gives: "mistake: this could be milliseconds or seconds" }
a bullet before equal ends: { line: ["- 1 <= n", "- 2 <= y <= 2"], gives: "atmost(1, n); atmost(2, y) & atmost(y, 2)" }
dashes that could all be signs: { line: ["- 5 <= x", "- 7 <= y"], gives: "mistake: this could be a bullet or a minus sign" }
a lost superscript beside a kept one: { line: "n≤105, a≤2^30", gives: "mistake: this may be 10^5 without its superscript" }
