# What the left side of `when` can come to, before any value is chosen.
a difference: { input: a b, where: &two [-2 <= a <= 3, 1 <= b <= 4], when: a - b = 0, gives: -6..2 }
a product across zero: { input: a b, where: *two, when: a * b = 0, gives: -8..12 }
a square: { input: a b, where: *two, when: a^2 = 0, gives: 0..9 }
an absolute value: { input: a b, where: *two, when: "|a| = 0", gives: 0..3 }
the lesser of two: { input: a b, where: *two, when: "min(a, b) = 0", gives: -2..3 }
a remainder within one turn: { input: a b, where: *two, when: b % 10 = 0, gives: 1..4 }
a sum: { input: &list [n, "a[n]"], where: &bounds [2 <= n <= 5, 1 <= a <= 9], when: sum(a) = 0, gives: 2..45 }
a greatest value: { input: *list, where: *bounds, when: max(a) = 0, gives: 1..9 }
a count: { input: *list, where: *bounds, when: "count(a, 3) = 0", gives: 0..5 }
a count of letters: { input: s, where: ['s is 2 to 7 of "ab"'], when: 'count(s, "a") = 0', gives: 0..7 }
