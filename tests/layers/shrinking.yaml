# A solution fails `when` a condition holds. The case `from` must shrink to the simplest that does.
a number goes to its threshold: { input: x, where: ["|x| <= 1e18"], when: x > 123456789, from: 987654321987, gives: 123456790 }
a list keeps only what matters:
  input: &list [n, "a[n]"]
  where: &bounds [1 <= n <= 50, "|a| <= 1000"]
  when: min(a) < -17
  from: [6, 5 900 -3 -500 0 77]
  gives: [1, -18]
a total is poured into one value:
  { input: *list, where: *bounds, when: sum(a) >= 900, from: [4, 300 300 200 200], gives: [1, 900] }
a permutation stays one:
  input: *list
  where: [1 <= n <= 50, 1 <= a <= n, distinct a]
  when: a[1] > 2
  from: [7, 6 2 7 1 4 3 5]
  gives: [3, 3 1 2]
a tree stays one:
  input: [n, "repeat n - 1: u v"]
  where: [2 <= n <= 50, "(u, v) is a tree on 1..n"]
  when: count(u, 1) >= 2
  from: [6, 1 4, 4 5, 2 6, 1 2, 3 5]
  gives: [3, 1 2, 1 3]
a string loses letters and takes earlier ones:
  { input: s, where: ['s is 1 to 30 of "a-z"'], when: 'count(s, "q") >= 2 and len(s) > 2', from: zqxxyqwq, gives: qaq }
other tests go:
  input: [t, "repeat t: l r"]
  where: [1 <= t <= 9, 1 <= l <= r <= 1e9]
  when: max(r - l) > 40
  from: [3, 5 9, 1000 5000, 7 7]
  gives: [1, 1 42]
