# Only the first place with t's first letter is tried.
_, s, t = input(), input(), input()
by = s.find(t[0])
print(by if s[by:] + s[:by] == t else -1)
