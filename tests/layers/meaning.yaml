# A description, and the range that it gives each name. A string's is that of its length.
a bound passes through names: { input: a b c, where: [1 <= a < b < c <= 9], gives: "a 1..7, b 2..8, c 3..9" }
bars bound both ends: { input: x, where: ["|x| <= 5"], gives: "x -5..5" }
a product bounds each side: { input: n m, where: ["1 <= n, m", n * m <= 50], gives: "n 1..50, m 1..50" }
a count is not negative: { input: [n, "a[n]"], where: [n <= 3, 0 <= a <= 1], gives: "n 0..3, a 0..1" }
a total bounds its terms:
  input: [t, "repeat t: n"]
  where: [1 <= t <= 9, 1 <= n, sum(n) <= 100]
  gives: t 1..9, n 1..100
a tree bounds its ends:
  input: [n, "repeat n - 1: u v"]
  where: [2 <= n <= 9, "(u, v) is a tree on 1..n"]
  gives: n 2..9, u 1..9, v 1..9
a pattern bounds a length: { input: s, where: ['s matches "a{2,4}|b"'], gives: "s 1..4" }
options that are numbers: { input: x, where: ['x is one of "3" "7"'], gives: "x 3..7" }
decimals: { input: p, where: [p has 2 decimals, 0 < p < 1], gives: "p 0.01..0.99" }
a name with no upper bound: { input: n, where: [1 <= n], gives: "mistake: `n` has no upper bound" }
a name with no lower bound: { input: n, where: [n <= 1], gives: "mistake: `n` has no lower bound" }
an unknown name: { input: n, where: [1 <= m <= 2], gives: "mistake: there is no name `m`" }
a string as a number: { input: s, where: ['s is 3 of "a"', s + 1 < 3], gives: "mistake: this is a string" }
an index on one value: { input: n, where: ["1 <= n[1] <= 2"], gives: "mistake: this is not in a list" }
a division by zero: { input: n, where: [1 <= n <= 1 / 0], gives: "mistake: this divides by 0" }
letters that run backwards: { input: s, where: ['s is 3 of "z-a"'], gives: "mistake: z-a runs backwards" }
a comma that the bounds settle: { input: k x y, where: [1 <= k <= 9, "-k <= x, y <= k"], gives: "k 1..9, x -9..9, y -9..9" }
a comma that they do not:
  { input: a b c d, where: ["1 <= a, b, c, d <= 9", "a <= b, c <= d"], gives: "mistake: this comma can be read in two ways" }
such a comma after when:
  { input: a b c d, where: ["1 <= a, b, c, d <= 9"], when: "a <= b, c <= d", gives: "mistake: this comma can be read in two ways" }
a dot for thousands: { input: n, where: [1 <= n <= 100.000], gives: "mistake: this dot could mark thousands or decimals" }
three decimals: { input: p, where: [p has 3 decimals, 0 < p <= 1.000], gives: "p 0.001..1" }
a fraction: { input: p, where: [p has 1 decimal, 0 <= p <= 1/2], gives: "mistake: division rounds down, so this is 0" }
position zero: { input: "a[3]", where: ["|a| <= 5", "a[0] = 1"], gives: "mistake: there is no such position" }
a name in the other case: { input: [n, "a[n]"], where: ["1 <= a, n <= 5", "a[N] = 1"], gives: "mistake: there is no name `N`" }
letters in brackets: { input: s, where: ['s is 3 of "[a-z]"'], gives: &marks "mistake: the marks here may or may not be meant as letters" }
letters with commas: { input: s, where: ['s is 3 of "a-z, A-Z"'], gives: *marks }
letters with dots: { input: s, where: ['s is 3 of "a..z"'], gives: *marks }
a range of marks: { input: s, where: ['s is 3 of "+-/"'], gives: "mistake: +-/ would take in the marks that lie between the two" }
all of ASCII: { input: s, where: ['s is 3 of "!-~"'], gives: "s 3..3" }
bars forty deep:
  input: a
  where: ["||||||||||||||||||||||||||||||||||||||||a|||||||||||||||||||||||||||||||||||||||| <= 5"]
  gives: a -5..5
an escape among letters: { input: s, where: ['s is 3 of "ab\t"'], gives: *marks }
a bound that may be for both: { input: n k, where: [0 <= k, n <= 9, "2 <= n, k <= n"], gives: "mistake: this comma can be read in two ways" }
a bound that must be: { input: n k, where: [n <= 9, "2 <= n, k <= n"], gives: "n 2..9, k 2..9" }
